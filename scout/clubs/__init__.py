"""A club, worked out from its members' messages. It knows nothing of relays, storage or screens."""
