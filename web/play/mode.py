"""A stored game, at the table screen."""

from datetime import date
from functools import partial
from typing import assert_never

import htpy as h
from htpy import Node

from scout.session import Session
from scout.table.snapshot import Phase, Snapshot
from web.platform import thinker
from web.play.rival import Rival
from web.play.saved_table import Mishap, SavedTable
from web.saves import daily
from web.saves.format import Origin, Save
from web.saves.starting import new_game
from web.share import comparison
from web.share.sheet import ShareSheet
from web.table.mode import TableMode
from web.table.pace import Pace
from web.ui.actions import Action
from web.ui.anywhere import GoHome, GoToCalendar
from web.ui.begin import stored
from web.ui.context import Context
from web.ui.parts import button, labelled
from web.ui.places import HOME, Place, Route
from web.ui.skill import SkillNote
from web.words import daily as daily_words
from web.words.text import _

PAUSED = "paused"


class Rematch(Action, hook="rematch"): ...


class Share(Action, hook="share"): ...


class AskRival(Action, hook="rival"): ...


class SavedGame(TableMode[Rematch | Share | AskRival]):
    table: SavedTable

    def __init__(self, context: Context, place: Place, save: Save) -> None:
        pace = Pace(context, paused=place.state == PAUSED)
        bots = pace.slowed(partial(thinker.decide, context.browser))
        super().__init__(context, SavedTable(context.saves, save, bots, self._tell), pace)
        self._rival: Rival | None = None
        self._challengers: list[Session] = []
        self._skill: SkillNote | None = None

    def place(self) -> Place:
        return Place(Route.GAME, self.table.save.id, PAUSED if self.pace.paused else "")

    def review(self, snapshot: Snapshot) -> Place:
        return Place(Route.REVIEW, self.table.save.id, str(len(snapshot.scores) - 1))

    def title(self, snapshot: Snapshot) -> str:
        day = self.table.session.daily
        if day and snapshot.phase is Phase.GAME_OVER:
            return daily_words.title(daily.number(date.fromisoformat(day)))
        return super().title(snapshot)

    def remarks(self, snapshot: Snapshot) -> Node:
        ask = button(_("What would Master score in your seat?"), AskRival(), "link")
        session = self.table.session
        return [
            bool(self._challengers) and comparison.table(session, self._challengers),
            bool(session.daily) and self._streak(),
            self._skill.draw(snapshot.seating, session.people) if self._skill else None,
            snapshot.assisted and h.p(".quiet")[_why_apart(self.table.save.origin)],
            h.p(".message.advice", id="rival")[self._rival.words()]
            if self._rival
            else snapshot.seating.you is not None and ask,
        ]

    def offers(self, snapshot: Snapshot) -> Node:
        return [
            button(labelled("share", _("Share")), Share(), "tool"),
            button(labelled("plus", _("New game")), GoHome(), "tool"),
            button(_("Rematch"), Rematch(), "main"),
        ]

    def start(self) -> None:
        self.context.saves.make_current(self.table.save.id)
        self._rate()
        self._compare(asked=bool(self._rival))

    def changed(self, snapshot: Snapshot) -> None:
        if snapshot.phase is Phase.GAME_OVER:
            self._rate()
            self._compare(asked=False)

    def storage_changed(self) -> None:
        self.table.catch_up()

    def apply(self, action: Rematch | Share | AskRival) -> None:
        context, session = self.context, self.table.session
        match action:
            case Rematch():
                context.go.instead(stored(context, self.rematch()))
            case Share():
                context.go.sheet = ShareSheet(context, session)
            case AskRival():
                self._compare(asked=True)
            case _:
                assert_never(action)

    def rematch(self) -> Save:
        session = self.table.session
        return new_game(session.players, session.game.deal.one_round)

    def _streak(self) -> Node:
        days = daily.streak(self.context.saves, self.context.today)
        words = daily_words.streak(days) if days else _("Calendar and streak")
        return button(labelled("flame", words), GoToCalendar(), "link")

    def _rate(self) -> None:
        save = self.table.save
        if save.closed:
            self._skill = SkillNote(self.context, save.session, save.id)
            self.context.spawn(partial(self._skill.rate, save.session.people))

    def _compare(self, asked: bool) -> None:
        """With friends' games; and with Master's, if asked or after a deal that others play too."""
        save = self.table.save
        alone = len(save.session.people) == 1
        if save.closed and comparison.is_own(save):
            self._challengers = comparison.challengers(self.context, save.session)
        if save.closed and alone and (asked or save.shared or save.session.daily):
            self._rival = self._rival or Rival(self.context, save.session)
            self.context.spawn(self._rival.play)

    def _tell(self, mishap: Mishap) -> None:
        context = self.context
        match mishap:
            case Mishap.OVERTAKEN:
                context.tell(_("This game went on in another tab, and this one has caught up."))
            case Mishap.TOO_LONG:
                context.tell(_("This game has passed 20,000 moves. Later ones are not saved."))
            case Mishap.DELETED:
                context.go.instead(HOME)
                context.tell(_("This game was deleted in another tab."))


def _why_apart(origin: Origin) -> str:
    match origin:
        case Origin.PRACTICE:
            return _("This was practice, so it doesn’t count in your results.")
        case Origin.REPLAY:
            return _("You had seen these cards before, so this game is counted separately.")
        case Origin.NEW | Origin.ONLINE:
            return _("This game was played with help, so it is counted separately.")
