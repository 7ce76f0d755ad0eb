"""Wiring: the app, in the real browser."""

from web import text
from web.app import App
from web.browser import Browser


def start() -> None:
    browser = Browser()
    text.use(*browser.first_language())
    app = App(browser)
    app.open(browser.listen(app.act))
