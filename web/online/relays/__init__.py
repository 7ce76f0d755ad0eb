"""Getting messages to the relays and back, whichever of them work today: see docs/relays.md."""
