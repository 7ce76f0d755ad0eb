"""The page. Only `web.browser` touches the browser, so the rest runs under plain pytest."""
