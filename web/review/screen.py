"""Going back over a game's finished rounds: first all of them, then any one move by move."""

from functools import lru_cache
from typing import assert_never

import htpy as h
from htpy import Node

from scout.analysis import text
from scout.analysis.board import Board
from scout.rules.position import Position
from scout.rules.round import Round
from scout.session import Session
from scout.table.snapshot import Seating
from web.review import actions as do
from web.review import board, moves, practice, quiz, words
from web.review.analysis import FLIP, Analysis
from web.review.chances import chances
from web.review.overview import overview
from web.review.thinking import Thinking
from web.share.sheet import ShareSheet
from web.show_me.place import show_me
from web.ui.actions import Action
from web.ui.anywhere import Back
from web.ui.context import Context
from web.ui.parts import button, icon_button, remembered
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.ui.skill import SkillNote
from web.words.names import name
from web.words.text import _


class Review(Screen[do.ReviewAction]):
    """Its place's state is the round, the seat and the step, as far as they have been chosen."""

    def __init__(
        self, context: Context, place: Place, session: Session, you: int | None = None
    ) -> None:
        self._context, self._place, self.session = context, place, session
        # The person in a game from elsewhere need not be the reader, so is not called "You".
        ours, players = place.route is Route.REVIEW, session.players
        self._seating = Seating.at_home(players, you) if ours else Seating(players, None)
        self._skill = SkillNote(context, session, place.key if ours else None)
        number, seat, step = [*map(int, place.state.split()), None, None, None][:3]
        first_seat = next(each for each in (seat, you, *session.reviewed, 0) if each is not None)
        self._study(first_seat)
        self._go(min(number or 0, len(self._analysis.rounds) - 1), step)

    @property
    def phase(self) -> str:
        return "review"

    def place(self) -> Place:
        chosen = self._round, self._analysis.seat, self._step
        return self._place._replace(state=" ".join(str(n) for n in chosen if n is not None))

    def title(self) -> str:
        return _("Review")

    def situation(self) -> str:
        if self._step is None:
            return self.title() + ". " + _("Whole game")
        return board.spoken(self._seating, self._analysis.rounds[self._round], self._step)

    def header(self) -> Node:
        # A record holds every hand, those of rounds to come too.
        return _share() if self.session.game.over else None

    def draw(self) -> Node:
        seating, analysis, step = self._seating, self._analysis, self._step
        if step is None:
            main = overview(seating, analysis, self._skill.draw(seating, [analysis.seat]))
            graph, listed = None, moves.of_game(seating, analysis)
        else:
            studied = analysis.rounds[self._round]
            guessed = {seat for number, seat in self.session.guessed if number == self._round}
            position = _positions(studied.played)[step + 1]
            main = board.board(seating, studied, step, position, guessed)
            graph = [h.h2[_("Chance of winning")], chances(analysis, (self._round, step))]
            listed = moves.of_round(seating, analysis.seat, studied, step)
        return h.div(class_=["review", {"stepping": step is not None}], id="review")[
            h.div(".board", id="board")[self._tabs(), main],
            h.section(".panel.analysis", data_reveal="board")[
                graph, h.h2[_("Moves")], h.small[words.legend()], listed
            ],
        ]

    def start(self) -> None:
        self._thinking.look_at(self._round, self._step)
        self._context.spawn(self._thinking.run)

    def apply(self, action: do.ReviewAction) -> None:
        context, session, analysis = self._context, self.session, self._analysis
        match action:
            case do.Overview():
                self._visit(self._round, None)
            case do.GoToStep(step):
                self._visit(self._round, step)
            case do.GoToDecision(number, step):
                self._visit(number, step)
            case do.PickRound(number):
                self._visit(number, FLIP)
            case do.PickSeat(seat):
                context.cancel_work()
                self._study(seat)
                self.start()
            case do.Learn():
                asked = [(number, step) for number, step, _verdict in analysis.mistakes()]
                context.go.to(quiz.place(session, analysis.seat, asked, learning=True))
            case do.TryMoves():
                asked = [(self._round, self._step or 0)]
                context.go.to(quiz.place(session, analysis.seat, asked, learning=False))
            case do.PlayOn():
                practice.play_on(context, session, self._round, self._step or 0)
            case do.ShowMe():
                self._show_me()
            case do.Analyse():
                context.go.to(Place(Route.ANALYSIS, text.write(self._board())))
            case do.Share():
                context.go.sheet = ShareSheet(context, session)
            case _:
                assert_never(action)

    def _show_me(self) -> None:
        studied, step = self._analysis.rounds[self._round], self._step or 0
        (view, played), best = studied.decided(step), studied.verdicts[step].best
        one_round = self.session.game.deal.one_round
        self._context.go.to(show_me(self._seating, view, best, played, one_round))

    def _board(self) -> Board:
        """From the side of whoever is to move, unless their hand is made up."""
        studied, step = self._analysis.rounds[self._round], self._step
        dealt = studied.decided(FLIP)[0]
        if step is None or step == FLIP:
            return Board.of(dealt)
        public, hands = _positions(studied.played)[step + 1]
        seat = dealt.seat if (self._round, public.turn) in self.session.guessed else public.turn
        return Board.of(dealt._replace(seat=seat, hand=hands[seat], public=public))

    def _go(self, number: int, step: int | None) -> None:
        last = len(self._analysis.rounds[number].played.log)
        self._round, self._step = number, None if step is None else min(max(step, FLIP), last)

    def _visit(self, number: int, step: int | None) -> None:
        self._go(number, step)
        self._thinking.look_at(self._round, self._step)
        self._say_where()

    def _tabs(self) -> Node:
        def tab(label: Node, action: Action, chosen: bool, spoken: str | None = None) -> Node:
            pressed = "true" if chosen else "false"
            return button(label, action, aria_pressed=pressed, aria_label=spoken, data_focus=chosen)

        session, analysis = self.session, self._analysis
        shown = None if self._step is None else self._round
        seats = session.reviewed
        rounds = [
            tab(n + 1, do.PickRound(n), n == shown, words.round_number(n))
            for n in range(len(analysis.rounds))
        ]
        players = [
            tab(h.bdi[name(self._seating, seat)], do.PickSeat(seat), seat == analysis.seat)
            for seat in seats
        ]
        return [
            h.div(".tabs", role="group", aria_label=_("Round"))[
                tab(_("Whole game"), do.Overview(), shown is None),
                h.small(aria_hidden="true")[_("Round")],
                rounds,
            ],
            len(seats) > 1 and h.div(".tabs", role="group", aria_label=_("Players"))[players],
        ]

    def _study(self, seat: int) -> None:
        self._analysis = Analysis(self.session.game, seat)
        self._thinking = Thinking(self._context, self._analysis, self._skill, self._say_where)

    def _say_where(self) -> None:
        self._context.browser.announce(self.situation())


@remembered
def _share() -> Node:
    escape = button(None, Back(), hidden=True, data_key="Escape")
    return [icon_button("share", _("Share"), do.Share()), escape]


@lru_cache(maxsize=2)
def _positions(played: Round) -> list[Position]:
    """As dealt, then before each move, and then at the end."""
    return [Position.start(played.dealt, played.first), *played.positions()]
