"""The browser behind a small interface, `browser.Browser`, and its binding by PyScript."""
