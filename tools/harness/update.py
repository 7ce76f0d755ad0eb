"""Rehearse an update as a player meets it: `python -m tools.harness.update [COMMIT]`.

It builds the earlier site from git, which is why it is not among the tests.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scout.session import Session
from tools.harness.browser import chromium_profile
from tools.harness.host import Host
from tools.harness.table import TablePage
from tools.site.build import build
from tools.site.commit import site_of
from web.saves import settings
from web.saves.format import decode

RELEASE = "f834340"
READY = "html[data-offline=ready]"


class Belongings(NamedTuple):
    hand: list[str]
    theme: str | None
    games_listed: int
    games: dict[str, Session]
    settings: settings.Settings


def main() -> None:
    earlier = site_of(sys.argv[1] if sys.argv[1:] else RELEASE)
    with TemporaryDirectory() as ours, Host(earlier) as host, chromium_profile() as browser:
        build(Path(ours))
        browser.set_default_timeout(120_000)
        table = TablePage(browser.new_page(), host.url).open({}, speed="fast", theme="dark")
        table.page.wait_for_selector(READY)
        _finish_one_game_and_begin_another(table)
        print("Played a whole game, and began another.")

        host.faults[""] = lambda handler: setattr(handler, "close_connection", True)
        browser.new_cdp_session(table.page).send("Network.clearBrowserCache")
        table.page.reload()
        table.until("turn")
        table.press("hint")
        table.press("confirm")
        table.follow_hints(until="turn")
        before = _belongings(table)
        print("Started and moved with the host away.")

        host.faults.clear()
        host.deploy(Path(ours))
        version = table.page.get_attribute("html", "data-version")
        table.page.evaluate("dispatchEvent(new Event('online'))")
        table.press("update")
        table.button("accept").click()
        table.page.wait_for_selector(f"{READY}:not([data-version='{version}'])")
        print("The update was offered, and taken.")

        after = _belongings(table)
        if after != before or len(after.games) != 2:
            raise SystemExit(f"Something was lost.\nBefore: {before}\nAfter: {after}")
        table.follow_hints(until="round-over")
        print("The game, the history and the settings are whole, and play goes on.")


def _finish_one_game_and_begin_another(table: TablePage) -> None:
    for until in ("game-over", "turn"):
        table.page.check("input[name=players][value='2']", force=True)
        table.press("start")
        table.follow_hints(until)
        if until == "game-over":
            table.press("sheet", "menu")
            table.press("home")


def _belongings(table: TablePage) -> Belongings:
    """What the page shows and exports. It begins and ends at the table."""
    page = table.page
    table.until("turn")
    hand, theme = table.cards("hand"), page.get_attribute("html", "data-theme")
    table.press("sheet", "menu")
    table.press("games")
    listed = page.locator("ul.saved > li").count()
    moved = not table.button("export").count()  # to Settings, after version 0.2.0
    if moved:
        table.press("sheet", "menu")
        table.press("sheet", "settings")
    with page.expect_download() as download:
        table.press("export")
    backup = json.loads(download.value.path().read_bytes())
    games = {key: decode(key, text).session for key, text in backup["games"].items()}
    if moved:
        table.press("back")
    table.press("back")
    table.until("turn")
    return Belongings(hand, theme, listed, games, settings.read(backup["settings"]))


if __name__ == "__main__":
    main()
