"""A game at this screen: who may look, what they have selected, and the bots' turns."""

from contextlib import suppress

from htpy import Node

from scout.rules.view import View
from scout.session import Session
from web import thinker
from web.context import Context
from web.host import HostError
from web.pace import Pace
from web.screens.screen import Screen
from web.selection import Selection
from web.text import _
from web.thinker import Decision
from web.views import handover, orient, results, table
from web.views.scene import Scene, Standings
from web.words import advice, events, position, prompts
from web.words.names import round_of


class Play(Screen):
    def __init__(self, context: Context, session: Session, closed: bool = False) -> None:
        super().__init__(context)
        self.session = session
        self.closed = closed  # gone on from the last round's scores to the result
        self.holder: int | None = None  # among several people, the one who has the device
        self.selection = Selection()
        self.hint: Decision | None = None
        self.reason = ""
        self.pace = Pace()
        self._advice: Decision | None = None  # worked out ahead, so that a hint is instant

    # What is on the screen

    @property
    def phase(self) -> str:
        session, seat = self.session, self.session.to_act()
        if seat is None:
            return "game-over" if self.closed else "round-over"
        if seat not in session.people:
            return "waiting"
        if len(session.people) > 1 and seat != self.holder:
            return "handover"
        return "turn" if session.game.round.oriented else "orient"

    @property
    def moment(self) -> str:
        game = self.session.game
        return f"{self.phase} {self.holder} {len(game.rounds)} {len(game.round.log)}"

    def view(self) -> View:
        """The one way out for secrets. Among several people, a hand shows only on its own turn."""
        people, game = self.session.people, self.session.game
        if len(people) <= 1:
            return game.view(people[0] if people else 0)
        view = game.view(people[0] if self.holder is None else self.holder)
        return view if self.phase in ("turn", "orient") else view._replace(hand=())

    def scene(self) -> Scene:
        return Scene(
            view=self.view(),
            players=self.session.players,
            acting=self.session.to_act(),
            my_turn=self.phase == "turn",
            selection=self.selection,
            hint=self.hint,
            note=self.reason,
            can_undo=self.can_undo(),
            paused=None if self.session.people else self.pace.paused,
            tracker=self.context.settings.tracker,
            room=self.context.room,
        )

    def standings(self) -> Standings:
        session, game = self.session, self.session.game
        return Standings(
            session.players, game.scores(), game.totals(), len(game.deal.rounds), session.assisted
        )

    def can_undo(self) -> bool:
        return self.session.can_undo() and not self.closed

    def title(self) -> str:
        game = self.session.game
        return _("Game over") if self.closed else round_of(len(game.rounds), len(game.deal.rounds))

    def draw(self) -> Node:
        phase, scene, game = self.phase, self.scene(), self.session.game
        if phase == "orient":
            return orient.screen(scene)
        if phase == "handover":
            return handover.screen(scene)
        if phase == "round-over":
            return results.round_over(scene, game.round.position.hands, self.standings())
        if phase == "game-over":
            return results.game_over(self.standings(), game.winners(), self.closing_offers())
        return table.screen(scene, self.standings())

    def closing_offers(self) -> Node:
        raise NotImplementedError

    # Moving the game on

    def commit(self, session: Session) -> None:
        """Every change to the game comes through here."""
        before, self.session = self.session, session
        self.selection, self.hint, self.reason, self._advice = Selection(), None, "", None
        if session.to_act() is None:
            self.holder = None
        self._report(before)
        self.store()
        self.stop()
        self.start()

    def store(self) -> None:
        """Keep the game, if it is one that is kept."""

    def start(self) -> None:
        if self.phase == "waiting":
            self.spawn(self._bot_turn)
        elif self.phase in ("turn", "orient"):
            self.spawn(self._advise_ahead)

    async def bot_decision(self) -> Decision:
        return await thinker.bot_decision(self.context.host, self.session)

    async def advice(self) -> Decision:
        return await thinker.advise(self.context.host, self.session)

    async def _bot_turn(self) -> None:
        self.pace.begin(self.context.settings.speed)
        decision = await self.bot_decision()  # while the last move is still being shown
        if not isinstance(decision, bool):
            await self.pace.wait()
        self.commit(self.session.decide(decision))
        self.context.redraw()

    async def _advise_ahead(self) -> None:
        with suppress(HostError):  # nobody has asked yet; `_advise_now` reports a failure
            self._advice = await self.advice()

    async def _advise_now(self) -> None:
        try:
            self._show_hint(await self.advice())
        except HostError:
            self.reason = ""
            raise
        self.context.redraw()

    def _show_hint(self, best: Decision) -> None:
        self.session = self.session._replace(assisted=True)
        self.hint, self.reason = best, advice.reason(self.view(), best)
        if isinstance(best, bool):
            self.context.host.announce(self.reason)
        else:
            self.selection = Selection.of(best)
            button = prompts.prompt(self.view(), self.selection).button
            self.context.host.announce(f"{button}. {self.reason}")
        self.store()

    def _report(self, before: Session) -> None:
        """Say and sound what has just changed, once."""
        log, said = self.session.game.round.log, []
        same_round = len(before.game.rounds) == len(self.session.game.rounds)
        if same_round and len(log) == len(before.game.round.log) + 1:
            said.append(events.happened(self.session.players, log[-1]))
            self.context.sound("show" if log[-1].shown else "scout")
        if self.phase == "round-over":
            self.context.sound("end")
        elif self.phase in ("turn", "handover") and before.to_act() not in before.people:
            self.context.sound("turn")
            if self.context.settings.vibration:
                self.context.host.vibrate()
        self.context.host.announce(" ".join([*said, self.situation()]).strip())

    def situation(self) -> str:
        players, game, seat = self.session.players, self.session.game, self.session.to_act()
        public = game.round.position.public
        if seat is None and self.closed:
            return (
                f"{events.result(players, game.winners())} {events.scores(players, game.totals())}"
            )
        if seat is None:
            return f"{events.ending(players, public)} {events.scores(players, public.scores())}"
        if self.phase == "handover":
            return events.pass_to(players, seat)
        if self.phase == "orient":
            return f"{self.title()}. {events.starts(players, game.round.first)}"
        return events.to_move(players, seat) if self.phase == "turn" else ""

    # Actions

    def on_keep(self, _value: str) -> None:
        if self.phase == "orient":
            self.decide(False)

    def on_flip(self, _value: str) -> None:
        if self.phase == "orient":
            self.decide(True)

    def on_confirm(self, _value: str) -> None:
        move = self.selection.move()
        if move and prompts.prompt(self.view(), self.selection).legal:
            self.decide(move)

    def decide(self, decision: Decision) -> None:
        self.commit(self.session.decide(decision))

    def on_next(self, _value: str) -> None:
        game = self.session.game
        if self.phase == "handover":
            self.holder = self.session.to_act()
            self.commit(self.session)
        elif self.phase == "round-over":
            self.closed = game.over
            self.commit(self.session._replace(game=game if game.over else game.next_round()))

    def on_undo(self, _value: str) -> None:
        if self.can_undo():
            self.holder = None
            self.commit(self.session.undo())
            self.context.host.announce(_("Move taken back.") + " " + self.situation())

    def on_hint(self, _value: str) -> None:
        if self.phase not in ("turn", "orient"):
            return
        if self._advice is None:
            self.reason = _("Thinking…")
            self.stop()
            self.spawn(self._advise_now)
        else:
            self._show_hint(self._advice)

    def on_skip(self, _value: str) -> None:
        self.pace.skip()

    def on_pause(self, _value: str) -> None:
        self.pace.toggle()

    def on_step(self, _value: str) -> None:
        self.pace.step()

    def on_read(self, _value: str) -> None:
        if self.session.to_act() is None:
            self.context.host.announce(self.situation())
        else:
            rounds = len(self.session.game.deal.rounds)
            self.context.host.announce(
                position.everything(self.session.players, self.view(), rounds)
            )

    def on_select(self, gesture: str) -> None:
        if self.phase != "turn":
            self.pace.skip()
            return
        self.selection = self.selection.after(self.view(), gesture)
        self.hint, self.reason = None, ""
        self.context.host.announce(prompts.spoken(self.view(), self.selection))
