"""Finding an opponent among strangers, with no server. See docs/strangers.md."""
