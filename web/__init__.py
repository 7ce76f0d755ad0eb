"""The page. Only `web.platform` touches the browser, so the rest runs under plain pytest."""
