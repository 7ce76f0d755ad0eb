"""Rehearse an update as players meet it: `python -m tools.harness.update [COMMIT]`.

Ann takes it in the middle of a game against bots and of an online one. Bob takes it later.
It builds the earlier site from git, which is why it is not among the tests.
"""

import json
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import expect

from scout import Game, link
from scout.session import Session
from tools.harness import friends
from tools.harness.browser import chromium
from tools.harness.games import finished_game, seated
from tools.harness.host import Host
from tools.harness.relay import Relay
from tools.harness.table import TablePage, stored
from tools.site.build import build
from tools.site.commit import site_of
from tools.site.files import integrity, read, write
from web.saves import settings
from web.saves.format import decode

RELEASE = "0bb4112"
READY = "html[data-offline=ready]"
PATIENCE_MS = 120_000


class Belongings(NamedTuple):
    hand: list[str]
    games: dict[str, Session]
    settings: settings.Settings


def main() -> None:
    released = site_of(sys.argv[1] if sys.argv[1:] else RELEASE)
    expect.set_options(timeout=PATIENCE_MS)
    with TemporaryDirectory() as folder, Relay() as relay, chromium() as browser:
        earlier, ours = Path(folder, "earlier"), Path(folder, "ours")
        _copy_for(relay, released, earlier)
        os.environ["SCOUT_RELAYS"] = relay.url
        build(ours)
        with Host(earlier) as host:
            people = []
            for _ in range(2):
                context = browser.new_context(locale="en-GB", reduced_motion="reduce")
                context.set_default_timeout(PATIENCE_MS)
                history = stored(finished_game(2, 1)) | {"current": ""}
                person = TablePage(context.new_page(), host.url)
                people.append(person.open(history, speed="fast", theme="dark"))
                person.page.wait_for_selector(READY)
            _rehearse(host, ours, *people)
            _meet_what_is_new(*people)


def _rehearse(host: Host, ours: Path, ann: TablePage, bob: TablePage) -> None:
    alone = TablePage(ann.page.context.new_page(), host.url).visit()
    friends.start(ann, [bob])
    friends.play([ann, bob], moves=4)
    alone.press("start")
    alone.follow_hints(until="turn")
    before = _belongings(alone)
    print("On the earlier site, Ann has begun a game with Bob, and one alone in another tab.")

    host.deploy(ours)
    ann.page.wait_for_selector("[data-sent]", state="attached")
    hand = ann.cards("hand")
    _take_update(ann)
    ann.until("turn", "waiting", "round-over")
    if ann.cards("hand") != hand:
        raise SystemExit(f"Her hand was {hand}, and is {ann.cards('hand')}.")
    _take_update(alone)
    if (after := _belongings(alone)) != before or len(after.games) != 2:
        raise SystemExit(f"Something was lost.\nBefore: {before}\nAfter: {after}")
    alone.press("hint")
    alone.press("confirm")
    alone.until("turn", "round-over")
    alone.page.close()
    print("She has updated both tabs. The games, the history and the settings are whole.")

    friends.play([ann, bob])
    (totals,) = friends.totals([ann, bob])
    print(f"Bob has not updated, and they both end with the totals {totals}.")


def _meet_what_is_new(ann: TablePage, bob: TablePage) -> None:
    bob.visit(f"#deal={link.pack(seated(Game.new(3, 1, one_round=True)))}")
    expect(bob.page.locator("body")).to_contain_text("from a newer version")
    ann.press("sheet", "menu")
    ann.press("home")
    bob.visit(friends.invite(ann))
    expect(bob.page.locator("main")).to_contain_text("needs a newer version")
    expect(bob.page.locator("main [data-action=update]")).to_be_visible()
    _take_update(bob)
    bob.page.fill("input[name=name]", "Bob")
    bob.press("sit")
    ann.press("start")
    bob.until("orient")
    print("Bob's page refused a new kind of deal, and offered the update at Ann's new table.")


def _copy_for(relay: Relay, site: Path, copy: Path) -> None:
    """A built site, with this relay in place of its own."""
    files = read(site, "**/*")
    page = re.sub(
        rb"wss?://[^\s;\"]+(?: wss?://[^\s;\"]+)*", relay.url.encode(), files["index.html"]
    )
    old, new = (integrity(each).encode() for each in (files["index.html"], page))
    write(copy, files | {"index.html": page, "sw.js": files["sw.js"].replace(old, new)})


def _take_update(person: TablePage) -> None:
    page = person.page
    version = page.get_attribute("html", "data-version")
    page.evaluate("dispatchEvent(new Event('online'))")
    page.click(".pill[data-action=update]")  # the header's, which comes once it is downloaded
    person.button("accept").click()
    page.wait_for_selector(f"{READY}:not([data-version='{version}']):not([data-phase=loading])")


def _belongings(table: TablePage) -> Belongings:
    """What the page shows and exports. It begins and ends at the table."""
    table.until("turn")
    hand = table.cards("hand")
    table.press("sheet", "menu")
    table.press("games")
    if in_settings := not table.button("export").count():  # where it is after version 0.2.0
        table.press("sheet", "menu")
        table.press("sheet", "settings")
    with table.page.expect_download() as download:
        table.press("export")
    backup = json.loads(download.value.path().read_bytes())
    games = {key: decode(key, text).session for key, text in backup["games"].items()}
    for _ in range(1 + in_settings):
        table.press("back")
    table.until("turn")
    return Belongings(hand, games, settings.read(backup["settings"]))


if __name__ == "__main__":
    main()
