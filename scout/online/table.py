"""One seat's side of an online table. Messages go in and out; its owner stores and carries them."""

import asyncio
from collections.abc import Callable, Iterable

from scout.errors import ScoutError
from scout.online import record
from scout.online.automatic import automatic_steps
from scout.online.device import Device
from scout.online.digest import digest
from scout.online.messages import Message
from scout.online.statements import Statement
from scout.rules.cards import Hands
from scout.rules.moves import Decision
from scout.table.bots import Bots, Question
from scout.table.commands import Command, Signal
from scout.table.snapshot import Phase, Seating, Snapshot


class OnlineTable:
    def __init__(self, device: Device, bots: Bots, commit: Callable[[], None], read: int = 0):
        """`commit` is called whenever `device.messages()` or `read` may have changed."""
        self.device = device
        self.read = read  # how many rounds' scores this person has gone on from
        self.exhausted = False  # it has said more than the others will keep
        self._bots, self._commit = bots, commit
        self._woken = asyncio.Event()

    def receive(self, messages: Iterable[Message]) -> None:
        self.device.hear(messages)
        self.say()

    def say(self, *said: Statement) -> None:
        """Say this, and whatever then falls to this device, in one message."""
        device, spoken = self.device, []
        me, history = device.keys.public, device.history
        batch = list(said) or automatic_steps(device)
        while batch := [s for s in batch if (me, s) not in history.said(s.kind, s.at)]:
            for each in batch:
                history.add(me, each)
            spoken += batch
            batch = automatic_steps(device)
        for text in device.log.compose(me, spoken) if spoken else ():
            try:
                device.log.add(device.keys.sign(text), history.seated)
            except ScoutError:
                self.exhausted = True
        self._woken.set()
        self._commit()

    def snapshot(self) -> Snapshot:
        """Only for a seat in a game that has started."""
        device, stage, phase = self.device, self.device.stage, self._phase()
        assert device.seat is not None
        ended = phase in (Phase.ROUND_OVER, Phase.GAME_OVER)
        awaited = [] if ended else device.history.awaited()
        return Snapshot(
            phase=phase,
            number=int(digest(len(stage.done) if ended else stage.id, phase, size=4), 16),
            seating=Seating(record.players(device.history), device.seat),
            view=device.view(device.seat, len(stage.done) - ended),
            oriented=ended or bool(stage.play and stage.play.flips),
            awaited=tuple([seat for seat in awaited if seat in stage.people] or awaited),
            scores=tuple(play.public.scores() for play in stage.done),
            rounds=stage.players,
            open_hands=self._open_hands() if ended else (),
        )

    def send(self, command: Command) -> None:
        """Raises `IllegalMoveError` for a move that breaks the rules."""
        now, act = self.snapshot(), command.act
        if command != now.command(act):
            return
        if not isinstance(act, Signal):
            if now.phase is (Phase.ORIENT if isinstance(act, bool) else Phase.TURN):
                self.say(self.device.deciding(command.seat, act))
        elif act is Signal.GO_ON and now.phase is Phase.ROUND_OVER:
            self.read = len(now.scores)
            self._commit()

    async def run(self, changed: Callable[[], None]) -> None:
        while True:
            self._woken.clear()
            stage, questions = self.device.stage.id, self.questions()
            if questions:
                self.answer(stage, {q.view.seat: await self._bots(q) for q in questions})
            else:
                await self._woken.wait()
            changed()

    def questions(self) -> list[Question]:
        """For the bots that this device moves. They flip after their keeper, all in one message."""
        device, stage = self.device, self.device.stage
        seats = device.to_decide()
        if device.seat in seats or not stage.play:
            return []
        seed = int(device.seed("bot", stage.id)[:7], 16)
        return [
            Question(level, device.view(seat), seed + seat, not stage.play.flips)
            for seat in seats
            if (level := stage.levels[seat])
        ]

    def answer(self, stage: str, decisions: dict[int, Decision]) -> None:
        """Does nothing if the game has gone on since the bots were asked at `stage`."""
        device = self.device
        if device.stage.id == stage:
            seats = [seat for seat in device.to_decide() if seat in decisions]
            self.say(*[device.deciding(seat, decisions[seat]) for seat in seats])

    def _phase(self) -> Phase:
        device, stage = self.device, self.device.stage
        seat = device.seat or 0
        # The seat's other device may have gone on already.
        gone_on = stage.play and (stage.play.flips or device.history.flips(stage, seat))
        if self.read < len(stage.done) and not gone_on:
            return Phase.ROUND_OVER
        if stage.over:
            return Phase.GAME_OVER
        if stage.play and seat in device.to_decide():
            return Phase.TURN if stage.play.flips else Phase.ORIENT
        return Phase.WAITING

    def _open_hands(self) -> Hands:
        play = self.device.stage.done[-1]
        hands = [self.device.history.opened(play, seat) for seat in range(len(play.places))]
        return tuple(play.cards(seat, hand) if hand else () for seat, hand in enumerate(hands))
