"""Wiring: the page, in the real browser."""

from web.app.page import Page
from web.platform import midnight, room
from web.platform.window import Window
from web.words import text


async def start() -> None:
    window = Window()
    text.use(*window.first_language())
    page = Page(window, room.measure())
    await page.open(window.history.trail, window.history.take_link(), window.held_actions())
    window.listen(page)
    midnight.listen(page.draw)  # no screen remembers the date between drawings
