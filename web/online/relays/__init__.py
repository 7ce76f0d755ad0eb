"""Getting messages to the relays and back, whichever of them work today."""
