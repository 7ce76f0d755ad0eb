"""Games on this device, against bots or among friends."""
