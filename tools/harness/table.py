"""A player at the page: what the browser tests and the page benchmark both do."""

import json
from collections.abc import Mapping

from playwright.sync_api import Locator, Page

from scout.session import Session
from web.saves import settings
from web.saves.format import Save, decode, encode
from web.saves.games import CURRENT, FINISHED, UNFINISHED

DOUBLE_TAP_MS = 300
BLANK = '<link rel="icon" href="data:,">'


def stored(session: Session, game_id: str = "g") -> dict[str, str]:
    """The keys and values that make this the game in progress."""
    shelf = FINISHED if session.game.over else UNFINISHED
    return {CURRENT: game_id, shelf + game_id: encode(Save(game_id, session), 0)}


class TablePage:
    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url
        self.prefix = f"scout:/{url.split('/', 3)[3]}:"

    def open(self, items: dict[str, str], **preferences: object) -> "TablePage":
        """Visit the page with these items in its storage."""
        blank = self.url + "blank.html"  # the same origin, without starting the game
        self.page.route(blank, lambda route: route.fulfill(body=BLANK, content_type="text/html"))
        self.page.goto(blank)
        self.page.evaluate(
            "([prefix, items]) => Object.entries(JSON.parse(items))"
            ".forEach(([key, value]) => localStorage.setItem(prefix + key, value))",
            [self.prefix, json.dumps(items | {settings.KEY: json.dumps(preferences)})],
        )
        self.page.unroute(blank)  # a route would turn the browser's cache off
        self.page.goto("about:blank")
        return self.visit()

    def restore(self, session: Session, game_id: str = "g") -> None:
        """Put another game in the place of the one that is open, as a second tab might."""
        self.store(stored(session, game_id))

    def store(self, items: Mapping[str, str | None]) -> None:
        """Write these as a second tab would, or remove those that are None."""
        self.page.evaluate(
            "([prefix, items]) => Object.entries(items).forEach(([name, value]) => {"
            "if (value === null) localStorage.removeItem(prefix + name);"
            "else localStorage.setItem(prefix + name, value);"
            "dispatchEvent(new StorageEvent('storage', { key: prefix + name })) })",
            [self.prefix, items],
        )

    def visit(self, fragment: str = "") -> "TablePage":
        self.page.goto(self.url + fragment)
        return self.until_loaded()

    def until_loaded(self) -> "TablePage":
        self.page.wait_for_selector("html:not([data-phase=loading])")
        return self

    @property
    def phase(self) -> str:
        return self.page.get_attribute("html", "data-phase") or ""

    def until(self, *phases: str) -> str:
        self.page.wait_for_selector(",".join(f"html[data-phase={phase}]" for phase in phases))
        return self.phase

    def button(self, action: str, value: str | None = None) -> Locator:
        with_value = "" if value is None else f'[data-value="{value}"]'
        return self.page.locator(f"[data-action={action}]{with_value}:visible").last

    def press(self, action: str, value: str | None = None) -> None:
        """A click, and the pause that keeps the next one from being taken for its double."""
        self.button(action, value).click()
        if action not in ("select", "hint"):
            self.page.wait_for_timeout(DOUBLE_TAP_MS)

    def unfold(self) -> None:
        """Opens the first screen's options."""
        self.page.locator("#options:not([open]) summary").click()

    def card(self, place: int) -> Locator:
        return self.page.locator(f'[data-place="{place}"]')

    def cards(self, zone: str) -> list[str]:
        found = self.page.locator(f"[data-zone={zone}] [data-card]")
        return list(found.evaluate_all("(cards) => cards.map((card) => card.dataset.card)"))

    def saved(self) -> Session:
        game_id, text = self.page.evaluate(
            "([p, current, shelves]) => { const id = localStorage[p + current];"
            "return [id, shelves.map((shelf) => localStorage[p + shelf + id]).find(Boolean)] }",
            [self.prefix, CURRENT, [FINISHED, UNFINISHED]],
        )
        return decode(game_id, text).session

    def follow_hints(self, until: str) -> None:
        stops = ("orient", "turn", "handover", "round-over", "game-over")
        while (phase := self.until(*stops)) != until:
            if phase == "turn":
                self.press("hint")
            self.press({"turn": "confirm", "orient": "keep"}.get(phase, "next"))
