"""Remake the pictures that are kept in the repository: `python -m tools.pictures`.

They are the icons, the poster that chat apps show, the manifest's screenshots and the README's.
"""

from base64 import b64encode
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from playwright.sync_api import Browser, Page

from scout import ScoutAndShow
from scout.session import Session
from tools.harness.browser import chromium
from tools.harness.games import finished_game
from tools.harness.host import Host
from tools.harness.table import Table, stored
from tools.site.build import build
from tools.site.files import ROOT, STATIC

PICTURES = STATIC / "pictures"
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
) -> Table:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        color_scheme=scheme,
        reduced_motion="reduce",
        service_workers="block",
        bypass_csp=True,  # for the poster's styles
    )
    return Table(page, url)


def _icons(browser: Browser) -> None:
    # Square, since the system cuts its own corners.
    svg = (STATIC / "icons/icon.svg").read_text("utf-8").replace('rx="96"', "")
    for size in (192, 512):
        with browser.new_page(viewport={"width": size, "height": size}) as page:
            page.set_content(f'<body style="margin: 0; display: grid">{svg}')
            page.screenshot(path=STATIC / f"icons/icon-{size}.png")


def _big_show(table: Table, name: str) -> bytes:
    session, (scout, show) = _moment()
    table.open(stored(session))
    last = show.start + show.count - 1
    for gesture in (f"{scout.end} {scout.flip:d}", f"gap {scout.to}", f"span {show.start} {last}"):
        table.press("select", gesture)
    table.page.mouse.move(0, 0)
    table.page.screenshot(path=PICTURES / name, quality=85)
    return table.page.screenshot()


def _moment() -> tuple[Session, ScoutAndShow]:
    """The first that turns up in which a Scout & Show of five answers a big show."""
    for seed in count():
        session = finished_game(4, seed)
        played = session.game.through(2)
        for moves, event in enumerate(played.round.log):
            game = played.with_round(played.round.rewind(moves))
            view = game.view(0)
            if event.seat == 0 and moves > 4 and len(view.public.table) > 3 and len(view.hand) > 8:
                for move in view.legal_moves():
                    if isinstance(move, ScoutAndShow) and move.show.count > 4:
                        return session._replace(game=game), move
    raise AssertionError


def _side_by_side(page: Page, *screenshots: bytes) -> None:
    images = "".join(
        f'<img height="640" src="data:image/png;base64,{b64encode(shot).decode()}">'
        for shot in screenshots
    )
    page.set_content(f'<body style="display: flex; gap: 16px; width: max-content">{images}')
    page.locator("body").screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()
