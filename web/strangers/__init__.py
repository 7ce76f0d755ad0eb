"""Finding an opponent. It is downloaded with `web.online`, whose tables it uses."""
