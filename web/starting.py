"""The actions that lead to a game or to another screen."""

import json
from random import Random, getrandbits

from scout.rules.game import Game
from scout.session import Player, Session
from web.lineup import Lineup
from web.navigation import Navigation
from web.save_format import Save
from web.saves import UNFINISHED, new_id
from web.screens.games import Games
from web.screens.play import Play
from web.screens.review import Review
from web.screens.saved_game import SavedGame
from web.screens.setup import Setup
from web.screens.tutorial import Tutorial
from web.text import _

DAILY_PLAYERS = (Player(""), *[Player("", "medium")] * 3)


def new_session(players: tuple[Player, ...]) -> Session:
    return Session(Game.new(len(players), getrandbits(128)), players, getrandbits(31))


def daily_session(date: str) -> Session:
    """The same cards and the same bots for everyone on this ISO date."""
    seed = int(date.replace("-", ""))
    return Session(Game.new(len(DAILY_PLAYERS), seed), DAILY_PLAYERS, seed, daily=date)


class Starting:
    def __init__(self, navigation: Navigation) -> None:
        self.go = navigation
        self.context = navigation.context

    def resume(self) -> None:
        save = self.go.load(self.context.saves.current)
        self.go.show(SavedGame(self.context, save) if save else Setup(self.context))

    def on_home(self, _value: str) -> None:
        if not self._in_progress():
            self.context.saves.make_current(None)
        self.go.show(Setup(self.context))

    def on_start(self, form: str) -> None:
        fields = json.loads(form)
        self.context.change_settings({"lineup": fields})
        self._begin(Save(new_id(), new_session(Lineup.from_form(fields).players())))

    def on_rematch(self, _value: str) -> None:
        if isinstance(self.go.screen, Play):
            self.go.play(Save(new_id(), new_session(self.go.screen.session.players)))

    def on_daily(self, _value: str) -> None:
        date = self.context.host.today()
        game_id = f"daily-{date}"
        if save := self.go.load(game_id):
            self._return_to(save)
        else:
            unreadable = self.context.saves.text(game_id) is not None
            self._begin(Save(new_id() if unreadable else game_id, daily_session(date)))

    def on_tutorial(self, _value: str) -> None:
        self.go.show(Tutorial(self.context, self.go.screen))

    def on_games(self, _value: str) -> None:
        screen = self.go.screen
        self.go.show(screen if isinstance(screen, Games) else Games(self.context, screen))

    def on_open(self, game_id: str) -> None:
        save = self.go.load(game_id)
        if save and save.session.game.over:
            self.go.show(Review(self.context, save.session, self.go.screen))
        elif save:
            self._return_to(save)

    def on_review(self, _value: str) -> None:
        screen = self.go.screen
        if isinstance(screen, SavedGame) and (finished := len(screen.session.game.scores())):
            self.go.show(Review(self.context, screen.session, screen, finished - 1))

    def on_play_on(self, _value: str) -> None:
        review = self.go.screen
        if isinstance(review, Review):
            session = review.session._replace(game=review.game).branch(review.step, Random())
            self.go.play(Save(new_id(), session))
            self.context.tell(_("This is a copy to practise on. Your other games are unchanged."))

    def on_ask_delete(self, game_id: str) -> None:
        def delete() -> None:
            self.context.saves.delete(game_id)
            self.go.screen.storage_changed()

        self.go.ask(_("Delete this game?"), _("This cannot be undone."), _("Delete"), delete)

    def _in_progress(self) -> bool:
        current = self.context.saves.current
        return bool(current and self.context.saves.storage.get(UNFINISHED + current))

    def _begin(self, save: Save) -> None:
        if not self._in_progress():
            self.go.play(save)
            return
        self.go.ask(
            _("Start a new game?"),
            _("You have an unfinished game. It will wait for you under “Your games”."),
            _("Start game"),
            lambda: self.go.play(save),
        )

    def _return_to(self, save: Save) -> None:
        self.context.saves.make_current(save.id)
        self.go.show(SavedGame(self.context, save))
