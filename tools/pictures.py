"""Remake the pictures that are kept in the repository: `python -m tools.pictures`.

They are the icons, the poster that chat apps show, the manifest's screenshots and the README's.
"""

from base64 import b64encode
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from playwright.sync_api import Browser, Page

from scout import Game, Show
from scout.notation import parse_cards
from scout.rules.cards import HAND_SIZE, deck
from scout.session import Player, Session
from tools.harness.browser import chromium
from tools.harness.games import finished_game
from tools.harness.host import Host
from tools.harness.table import TablePage, stored
from tools.site.build import build
from tools.site.files import ROOT, STATIC

PICTURES = STATIC / "pictures"
PLAYERS = (Player(""), Player("", "medium"), Player("", "hard"), Player("", "master"))
HANDS = (
    "1/7 3/9 3/5 6/2 7/4 9/1 10/3 2/8 4/10 4/6 5/1",
    "9/2 9/4",
    "1/2 2/3 3/4",
    "5/9 6/1 7/10 8/5",
)
POSTER = """
  header, .home > :not(.brand), .home::before { display: none }
  .home { display: block !important }
  .brand { height: 100vh !important; --poster-height: 84vh; --tent-height: 56; --tagline: 2rem }
"""


def main() -> None:
    with TemporaryDirectory() as folder:
        build(Path(folder))
        with Host(Path(folder)) as host, chromium() as browser:
            _icons(browser)
            poster = _visit(browser, host.url, 1200, 630).open({}).page
            poster.screenshot(path=PICTURES / "poster.jpg", quality=85, style=POSTER)
            desktop = _big_show(_visit(browser, host.url, 1366, 800), "desktop.jpg")
            phone = _big_show(_visit(browser, host.url, 390, 844, "dark", 2), "phone.jpg")
            home = _visit(browser, host.url, 390, 844, "light", 2).open({}).page.screenshot()
            _side_by_side(browser.new_page(), home, desktop, phone)


def _visit(
    browser: Browser,
    url: str,
    width: int,
    height: int,
    scheme: Literal["light", "dark"] = "light",
    scale: int = 1,
) -> TablePage:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        color_scheme=scheme,
        reduced_motion="reduce",
        service_workers="block",
        bypass_csp=True,  # for the poster's styles
    )
    return TablePage(page, url)


def _icons(browser: Browser) -> None:
    # Square, since the system cuts its own corners.
    svg = (STATIC / "icons/icon.svg").read_text("utf-8").replace('rx="96"', "")
    for size in (192, 512):
        with browser.new_page(viewport={"width": size, "height": size}) as page:
            page.set_content(f'<body style="margin: 0; display: grid">{svg}')
            page.screenshot(path=STATIC / f"icons/icon-{size}.png")


def _big_show(table: TablePage, name: str) -> bytes:
    table.open(stored(_third_round()))
    for gesture in ("right 0", "gap 5", "span 3 7"):
        table.press("select", gesture)
    table.page.mouse.move(0, 0)
    table.page.screenshot(path=PICTURES / name, quality=85)
    return table.page.screenshot()


def _third_round() -> Session:
    """The bots have shown ever longer sets, and a Scout & Show of five will beat the last."""
    deal, rounds = next(
        game for seed in count() if (game := finished_game(4, seed).game).deal.first == 3
    )
    dealt = [parse_cards(hand) for hand in HANDS]
    used = {card.upright() for hand in dealt for card in hand}
    rest = (card for card in deck(4) if card not in used)
    hands = tuple((*hand, *islice(rest, HAND_SIZE[4] - len(hand))) for hand in dealt)
    deal = deal._replace(rounds=(*deal.rounds[:2], hands, deal.rounds[3]))
    game = Game(deal, rounds[:2]).next_round()
    for seat in range(4):
        game = game.orient(seat, False)
    for cards in (2, 3, 4):
        game = game.play(Show(0, cards))
    return Session(game, PLAYERS, seed=0)


def _side_by_side(page: Page, *screenshots: bytes) -> None:
    images = "".join(
        f'<img height="640" src="data:image/png;base64,{b64encode(shot).decode()}">'
        for shot in screenshots
    )
    page.set_content(f'<p style="display: flex; gap: 16px; width: max-content">{images}')
    page.locator("p").screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()
