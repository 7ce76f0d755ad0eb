"""The page as a whole: it hands each action to whoever handles it, then draws."""

import json

from web import settings, text
from web.context import Context
from web.host import Frame, Host, Room
from web.navigation import Navigation
from web.screens.play import Play
from web.screens.saved_game import SavedGame
from web.sharing import Sharing
from web.starting import Starting
from web.text import _
from web.views import frame, sheets

LOG_MOVES = 100
# Actions that the browser sends by itself. All others are the player's, and clear the last notice.
_UNASKED = {"room", "stored", "site", "link", "lineup", "skip"}


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.context = Context(host, self.draw)
        self.go = Navigation(self.context)
        self._starting = Starting(self.go)
        self._handlers = (self, self.go, self._starting, Sharing(self.go))
        self._update_waiting = False

    def open(self, actions: list[tuple[str, str]]) -> None:
        """Start, with what happened in the page while Python was loading."""
        self._starting.resume()
        for action, value in actions:
            self._handle(action, value)
        self.draw()

    def act(self, action: str, value: str = "") -> None:
        if action not in _UNASKED:
            self.context.notice = None
        self._handle(action, value)
        self.draw()

    def _handle(self, action: str, value: str) -> None:
        name = f"on_{action.replace('-', '_')}"
        for handler in (self.go.screen, *self._handlers):
            if hasattr(handler, name):
                getattr(handler, name)(value)
                return

    def draw(self) -> None:
        screen, context = self.go.screen, self.context
        top = frame.header(
            screen.title(),
            isinstance(screen, Play),
            screen.origin is not None,
            context.saves.storage.saving,
            self._update_waiting,
        )
        sheet = self.go.sheet() if self.go.sheet else None
        html = frame.page(top, screen.draw(), sheet, frame.notices(context.notice, screen.failure))
        self.host.draw(
            Frame(
                html,
                screen.phase,
                f"{screen.moment} {bool(sheet)}",
                text.language(),
                text.direction(),
                context.settings.theme,
                context.settings.shortcuts,
                self.go.can_go_back,
            )
        )

    def on_room(self, room: str) -> None:
        self.context.room = Room(*json.loads(room))

    def on_site(self, news: str) -> None:
        self._update_waiting |= news == "update"

    def on_stored(self, key: str) -> None:
        """Another tab has written this key."""
        self.context.saves.storage.forget(key)
        self.context.read_settings()
        self.go.screen.storage_changed()

    def on_settings(self, form: str) -> None:
        fields = json.loads(form)
        self.context.change_settings(fields | {key: key in fields for key in settings.SWITCHES})

    def on_update(self, _value: str) -> None:
        warning = _("Nothing is being saved: updating now would lose this game.")
        self.go.ask(
            _("A new version is ready"),
            _("Your games are kept.") if self.context.saves.storage.saving else warning,
            _("Update"),
            self.host.apply_update,
        )

    def on_sheet(self, which: str) -> None:
        name, *size = which.split()
        anywhere = {
            "menu": sheets.menu,
            "rules": sheets.how_to_play,
            "settings": lambda: sheets.preferences(self.context.settings),
            "keys": sheets.keys,
            "open": sheets.open_record,
            "unsaved": sheets.unsaved,
        }
        if isinstance(play := self.go.screen, Play):
            most = int(size[0]) if size else LOG_MOVES
            anywhere |= {
                "log": lambda: sheets.log(play.session.players, play.view(), most),
                "scores": lambda: sheets.score_sheet(play.standings(), isinstance(play, SavedGame)),
                "tracker": lambda: sheets.tracker(play.view()),
            }
        self.go.sheet = anywhere.get(name)
