"""A game of the tour: a stored game in which the opponent talks, and a win opens the next step."""

import htpy as h
from htpy import Node

from scout.levels import OPPONENTS, Opponent
from scout.table.snapshot import Phase, Snapshot
from web.play.mode import Rematch, SavedGame, Share
from web.saves.format import Save
from web.saves.tour import next_opponent
from web.tour import progress
from web.tour.cast import CAST
from web.tour.progress import OPPONENT, YOU
from web.ui import scores
from web.ui.anywhere import GoToTour
from web.ui.context import Context
from web.ui.parts import button, labelled
from web.ui.places import Place
from web.words.names import level_name
from web.words.text import _


def mode(context: Context, place: Place, save: Save) -> SavedGame:
    opponent = progress.opponent_in(save)
    return TourGame(context, place, save, opponent) if opponent else SavedGame(context, place, save)


class TourGame(SavedGame):
    def __init__(self, context: Context, place: Place, save: Save, opponent: Opponent) -> None:
        super().__init__(context, place, save)
        self._opponent, self._character = opponent, CAST[opponent]

    def title(self, snapshot: Snapshot) -> str:
        if snapshot.phase is Phase.GAME_OVER and self._won:
            return _("You beat {name}!").format(name=level_name(self._opponent))
        return super().title(snapshot)

    def lesson(self, snapshot: Snapshot) -> str:
        if snapshot.phase is Phase.GAME_OVER:  # where it is only read out
            return f"{self._said(self._parting())} {self._outcome()}"
        if snapshot.phase is Phase.ORIENT and not snapshot.scores:
            return self._said(_(self._character.greeting))
        if snapshot.phase in (Phase.TURN, Phase.WAITING) and self._has_remark(snapshot):
            return self._said(_(self._character.remark))
        return ""

    def remarks(self, snapshot: Snapshot) -> Node:
        parting = h.div(".parting")[
            scores.face(snapshot.seating, OPPONENT), h.p(".message.advice")[self._parting()]
        ]
        return [parting, h.p[self._outcome()], super().remarks(snapshot)]

    def offers(self, snapshot: Snapshot) -> Node:
        share = button(labelled("share", _("Share")), Share(), "tool")
        if not self._won:
            tour = button(labelled("tent", _("The tour")), GoToTour(), "tool")
            return [share, tour, button(_("Rematch"), Rematch(), "main")]
        waiting = next_opponent(self.context.saves.storage)
        way_on = _("Meet {name}").format(name=level_name(waiting)) if waiting else _("The tour")
        again = button(labelled("plus", _("Rematch")), Rematch(), "tool")
        return [share, again, button(way_on, GoToTour(), "main")]

    def start(self) -> None:
        super().start()
        self._note_win()

    def changed(self, snapshot: Snapshot) -> None:
        super().changed(snapshot)
        self._note_win()

    def rematch(self) -> Save:
        return progress.game_against(self._opponent)

    @property
    def _won(self) -> bool:
        return progress.is_won(self.table.session)

    def _note_win(self) -> None:
        """With the last move, since the player may never go on to the result."""
        if self._won:
            progress.note_win(self.context.saves, self._opponent, self.table.session)

    def _has_remark(self, snapshot: Snapshot) -> bool:
        """Once a round, from the move that prompts it until the player replies or it is beaten."""
        log, prompts = snapshot.view.log, self._character.remarks_on
        found = (at for at, event in enumerate(log) if event.seat == OPPONENT and prompts(event))
        first = next(found, None)
        return first is not None and not any(
            event.seat == YOU or (event.shown and log[first].shown) for event in log[first + 1 :]
        )

    def _said(self, words: str) -> str:
        # Translators: A player's name, and what they say.
        return _("{name}: {words}").format(name=level_name(self._opponent), words=words)

    def _parting(self) -> str:
        totals = self.table.session.game.totals()
        if totals[YOU] == totals[OPPONENT]:
            return _("Neck and neck! Once more?")
        return _(self._character.losing if self._won else self._character.winning)

    def _outcome(self) -> str:
        if not self._won:
            words = _("To beat {name}, you need the higher total.")
        elif self.table.session.assisted:
            words = _("You finished ahead of {name}. A win without hints or undo earns a star.")
        else:
            words = _("You finished ahead of {name} with no help, which earns a star.")
        if self._won and self._opponent == OPPONENTS[-1]:
            words += " " + _("You have beaten them all!")
        return words.format(name=level_name(self._opponent))
