"""Going back over a finished round, with all hands open."""

from htpy import Node

from scout.coach.decisions import decisions
from scout.session import Session
from web import thinker
from web.context import Context
from web.screens.screen import Screen
from web.text import _
from web.views import review
from web.views.study import FLIP, Judged, Study
from web.words import events


class Review(Screen):
    def __init__(self, context: Context, session: Session, origin: Screen, number: int = 0) -> None:
        super().__init__(context, origin)
        self.session = session
        self.seat = session.people[0] if session.people else 0
        self._open(number)

    def _open(self, number: int) -> None:
        self.round, self.step = number, 0
        self.game = self.session.game.through(number)
        self._positions = list(self.game.round.positions())
        self._decisions = decisions(self.game, self.seat)
        self._judged: dict[int, Judged] = {}

    @property
    def phase(self) -> str:
        return "review"

    def title(self) -> str:
        return _("Review")

    def draw(self) -> Node:
        game = self.session.game
        study = Study(
            players=self.session.players,
            round=self.round,
            rounds=len(game.scores()),
            seat=self.seat,
            log=self.game.round.log,
            step=self.step,
            position=self._positions[self.step],
            final=self._positions[-1].public.scores(),
            judged=self._judged,
            to_judge=len(self._decisions),
            shareable=game.over,  # a record holds every hand, those of rounds to come too
        )
        return review.screen(study)

    def start(self) -> None:
        self.spawn(self._judge)

    def on_round(self, number: str) -> None:
        self._open(int(number))
        self.on_retry("")

    def on_seat(self, seat: str) -> None:
        self.seat = int(seat)
        self.on_round(str(self.round))

    def on_go(self, step: str) -> None:
        log = self.game.round.log
        self.step = min(max(int(step), 0), len(log))
        players = self.session.players
        if self.step < len(log):
            self.context.host.announce(events.happened(players, log[self.step]))
        else:
            self.context.host.announce(events.ending(players, self._positions[-1].public))

    async def _judge(self) -> None:
        for view, played in self._decisions[len(self._judged) :]:
            verdict = await thinker.judge(self.context.host, view, played)
            step = FLIP if isinstance(played, bool) else len(view.log)
            self._judged[step] = Judged(view, played, verdict)
            self.context.redraw()
