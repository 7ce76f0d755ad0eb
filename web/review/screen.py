"""Going back over a finished round, with all hands open."""

from random import Random
from typing import assert_never

from htpy import Node

from scout.coach.decisions import decisions
from scout.rules.game import Game
from scout.session import Session
from scout.table.snapshot import Seating
from web.platform import thinker
from web.review import actions as do
from web.review import view
from web.review.study import FLIP, Judged, Study
from web.saves.format import Origin, Save
from web.saves.games import new_id
from web.share.sheet import ShareSheet
from web.ui.begin import stored
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words import events
from web.words.text import _


class Review(Screen[do.ReviewAction]):
    def __init__(
        self, context: Context, place: Place, session: Session, you: int | None = None
    ) -> None:
        self._context, self._place, self.session = context, place, session
        # The person in a game from elsewhere need not be the reader, so is not called "You".
        ours = place.route is Route.REVIEW
        self._seating = (
            Seating.at_home(session.players, you) if ours else Seating(session.players, None)
        )
        asked = [*map(int, place.state.split())]
        number, seat, step = asked + [0, you or (*session.people, 0)[0], 0][len(asked) :]
        self._open(min(number, len(session.game.scores()) - 1), seat)
        self._step = min(step, len(self.game.round.log))

    def _open(self, number: int, seat: int) -> None:
        self._round, self._seat, self._step = number, seat, 0
        self.game: Game = self.session.game.through(number)
        self._positions = list(self.game.round.positions())
        self._decisions = decisions(self.game, seat)
        self._judged: dict[int, Judged] = {}

    @property
    def phase(self) -> str:
        return "review"

    def place(self) -> Place:
        return self._place._replace(state=f"{self._round} {self._seat} {self._step}")

    def title(self) -> str:
        return _("Review")

    def draw(self) -> Node:
        game = self.session.game
        study = Study(
            seating=self._seating,
            round=self._round,
            rounds=len(game.scores()),
            seat=self._seat,
            log=self.game.round.log,
            step=self._step,
            position=self._positions[self._step],
            final=self._positions[-1].public.scores(),
            judged=self._judged,
            to_judge=len(self._decisions),
            shareable=game.over,  # a record holds every hand, those of rounds to come too
        )
        return view.screen(study)

    def start(self) -> None:
        self._context.spawn(self._judge)

    def apply(self, action: do.ReviewAction) -> None:
        context = self._context
        match action:
            case do.GoToStep(step):
                self._go(step)
            case do.PickRound(number):
                self._reopen(number, self._seat)
            case do.PickSeat(seat):
                self._reopen(self._round, seat)
            case do.PlayOn():
                session = self.session._replace(game=self.game).branch(self._step, Random())
                context.go.to(stored(context, Save(new_id(), session, origin=Origin.PRACTICE)))
                context.tell(_("This is a copy to practise on. Your other games are unchanged."))
            case do.Share():
                context.go.sheet = ShareSheet(context, self.session)
            case _:
                assert_never(action)

    def _reopen(self, number: int, seat: int) -> None:
        self._context.cancel_work()
        self._open(number, seat)
        self.start()

    def _go(self, step: int) -> None:
        log, announce = self.game.round.log, self._context.browser.announce
        self._step = min(max(step, 0), len(log))
        if self._step < len(log):
            announce(events.happened(self._seating, log[self._step]))
        else:
            announce(events.ending(self._seating, self._positions[-1].public))

    async def _judge(self) -> None:
        for seen, played in self._decisions[len(self._judged) :]:
            verdict = await thinker.judge(self._context.browser, seen, played)
            step = FLIP if isinstance(played, bool) else len(seen.log)
            self._judged[step] = Judged(seen, played, verdict)
            self._context.redraw()
