"""Which screen is up, and the sheet that is open over it."""

from collections.abc import Callable

from web.context import Context
from web.save_format import Save, UnreadableError
from web.screens.saved_game import SavedGame
from web.screens.screen import Screen
from web.screens.setup import Setup
from web.views.sheets import Sheet, question
from web.words.errors import unreadable_save


class Navigation:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.screen = Screen(context)
        self.sheet: Callable[[], Sheet] | None = None  # drawn anew, as the game goes on under it
        self._accepted: Callable[[], None] | None = None

    @property
    def can_go_back(self) -> bool:
        return bool(self.sheet or self.screen.origin)

    def show(self, screen: Screen) -> None:
        self.screen.stop()
        self.screen, self.sheet = screen, None
        self.context.host.announce(screen.situation())
        screen.start()

    def play(self, save: Save) -> None:
        self.context.saves.store(save)
        self.show(SavedGame(self.context, save))

    def load(self, game_id: str | None) -> Save | None:
        """A stored game. If it cannot be read, the player is told."""
        try:
            return self.context.saves.load(game_id) if game_id else None
        except UnreadableError as error:
            self.context.tell(unreadable_save(error.newer), save=game_id)
            if game_id == self.context.saves.current:
                self.context.saves.make_current(None)
            return None

    def ask(self, title: str, text: str, yes: str, then: Callable[[], None]) -> None:
        self.sheet, self._accepted = lambda: question(title, text, yes), then

    def on_accept(self, _value: str) -> None:
        then, self._accepted, self.sheet = self._accepted, None, None
        if then:
            then()

    def on_back(self, _value: str) -> None:
        if self.sheet:
            self.sheet = None
        elif origin := self.screen.origin:
            deleted = isinstance(origin, SavedGame) and self.context.saves.text(origin.id) is None
            self.show(Setup(self.context) if deleted else origin)
