"""How strong the bots are. See docs/bots.md."""
