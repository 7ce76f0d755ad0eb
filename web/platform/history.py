"""The browser's history, kept to one entry for each step that the page can go back."""

import json
from contextlib import suppress

from pyscript import window

from web.platform.browser import BrowserError, Listener
from web.platform.dom import Js, refusals, when


def _entry() -> tuple[int, str] | None:
    """The depth and the trail of the entry that the tab is at, if it is one of ours."""
    state = window.history.state
    return tuple(json.loads(state)) if isinstance(state, str) else None


class TabHistory:
    def __init__(self) -> None:
        self._at = self._wanted = _entry() or (0, "")
        self._travelling = False  # `history.go` takes effect later, with a popstate

    @property
    def trail(self) -> str:
        return self._at[1]

    def take_link(self) -> str:
        """A link is followed once: a reload comes back to where it led."""
        link: str = window.location.hash
        if link:
            self._write(window.history.replaceState, self._at)
        return link

    def listen(self, listener: Listener) -> None:
        @when("popstate", window)
        def arrived(_event: Js) -> None:
            asked, self._travelling = self._travelling, False
            if window.location.hash:  # which has made an entry of its own
                self._at = (self._at[0] + 1, "")
                listener.followed(self.take_link())
                return
            self._at = _entry() or (0, "")
            if self._at[0] < self._wanted[0] and not asked:
                listener.went_back(self._wanted[0] - self._at[0])
            else:
                self.follow(*self._wanted)

    def follow(self, depth: int, trail: str) -> None:
        self._wanted = depth, trail
        if self._travelling or self._at == self._wanted:
            return
        if depth < self._at[0]:
            self._travelling = True
            window.history.go(depth - self._at[0])
        elif depth == self._at[0]:
            self._write(window.history.replaceState, self._wanted)
        else:
            for step in range(self._at[0], depth):
                self._write(window.history.pushState, (step + 1, trail))

    def _write(self, method: Js, entry: tuple[int, str]) -> None:
        # Safari refuses more than a few a second. The next drawing then tries again.
        with suppress(BrowserError), refusals():
            method(json.dumps(entry), "", window.location.pathname + window.location.search)
            self._at = entry
