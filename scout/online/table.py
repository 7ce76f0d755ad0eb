"""One person's side of an online table. Messages go in and out; its owner stores and sends them."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from scout.errors import ScoutError
from scout.online import check, stand_in, status, waiting
from scout.online.automatic import automatic_steps
from scout.online.check import DealCheck, Finding
from scout.online.dealing import Dealing
from scout.online.device import Device
from scout.online.messages import Message
from scout.online.oprf import Oprf
from scout.online.statements import Kind, Statement, statement
from scout.online.status import Status
from scout.rules.cards import Hands
from scout.rules.moves import Decision
from scout.table.bots import Bots, Question
from scout.table.commands import Act, Signal
from scout.table.snapshot import Phase, Snapshot
from scout.table.table import CommandTaker

HAND_SECONDS = 2.5  # for an absent person's hand to arrive, before a bot moves without it


class OnlineTable(CommandTaker):
    def __init__(self, device: Device, oprf: Oprf, commit: Callable[[], None], read: int = 0):
        """`commit` is called whenever `device.messages()` or `status` may have changed."""
        self.device = device
        self.read = read  # how many rounds' scores this person has gone on from
        self._oprf, self._commit, self._dealing = oprf, commit, Dealing(device, oprf)
        self._connected = self._shown = self._exhausted = False
        self._verdicts: dict[str, DealCheck] = {}  # by the round's last step
        self._known: tuple[tuple[int, ...], Status] | None = None
        self._woken = asyncio.Event()

    @property
    def status(self) -> Status:
        device = self.device
        inputs = (
            device.notes.count,
            device.outdated,
            self._exhausted,
            self.read,
            len(self._verdicts),
        )
        if not self._known or self._known[0] != inputs:
            verdicts = tuple(
                self._verdicts.get(play.end) or check.before_checking(device.history, play)
                for play in device.stage.done
            )
            self._known = (
                inputs,
                status.status(device)._replace(
                    exhausted=self._exhausted, read=self.read, verdicts=verdicts
                ),
            )
        return self._known[1]

    def receive(self, messages: Iterable[Message]) -> None:
        self.device.hear(messages)
        self.say()

    def note(self, connected: bool, shown: bool) -> None:
        """Note whether the table is up to date and on screen, since some work waits for that."""
        if (connected, shown) != (self._connected, self._shown):
            self._connected, self._shown = connected, shown
            self._woken.set()

    def say(self, *said: Statement) -> None:
        """Say this, and whatever then falls to this device, in one message."""
        device, me, spoken = self.device, self.device.me, []
        batch = list(said) or automatic_steps(device)
        while batch := [s for s in batch if (me, s) not in device.notes.said(s.kind, s.at)]:
            device.history.add(me, batch)
            spoken += batch
            batch = automatic_steps(device)
        for text in device.log.compose(me, spoken, device.version) if spoken else ():
            try:
                device.log.add(device.keys.sign(text), device.history.seated)
            except ScoutError:
                self._exhausted = True
        self._woken.set()
        self._commit()

    def snapshot(self) -> Snapshot:
        """Only once the game has started. Someone with no seat looks on from the first."""
        device, stage, phase = self.device, self.device.stage, self._phase()
        ended = phase in (Phase.ROUND_OVER, Phase.GAME_OVER)
        finished = ended and stage.claimed is None
        awaited = [] if ended else waiting.awaited(device.history)
        view = device.view(device.seat or 0, len(stage.done) - finished)
        # Not the stage's id: another seat's changing hands must not undo a half-made selection.
        moment = view.round, not ended and stage.deals, view.log, device.seat, phase
        return Snapshot(
            phase=phase,
            number=hash(moment),
            seating=self.status.seating,
            view=view,
            oriented=ended or bool(stage.play and stage.play.flips),
            awaited=tuple([seat for seat in awaited if seat in stage.people] or awaited),
            scores=stage.scores,
            rounds=stage.rounds,
            open_hands=self._open_hands() if finished else (),
            dealt=ended or bool(stage.play),
            claimed=stage.claimed,
        )

    def _carry_out(self, act: Act, now: Snapshot) -> None:
        device = self.device
        if not isinstance(act, Signal):
            dated = device.notes.following(device.me, Kind.TIME, "", int(time.time()))
            self.say(device.deciding(now.view.seat, act), *[dated] * (device.version > 1))
        elif act is Signal.GO_ON and now.phase is Phase.ROUND_OVER:
            self.read = len(now.scores)
            self._commit()

    def see_result(self) -> None:
        """A game that was won on time has no last round's scores to go on from."""
        if self.device.stage.claimed is not None:
            self.read = self.device.stage.rounds
            self._commit()

    async def run(self, bots: Bots, changed: Callable[[], None]) -> None:
        """Deals, moves the bots and checks the deals, until it is cancelled."""
        while True:
            self._woken.clear()
            if not (await self.work(bots) or await self._await_news()):
                self.move_unseen()
            changed()

    async def work(self, bots: Bots) -> bool:
        """Does one thing that takes time, if there is one."""
        return await self.deal() or await self._move_bots(bots) or await self._check()

    async def deal(self) -> bool:
        if said := await self._dealing.due():
            self.say(*said)
        return bool(said)

    def move_unseen(self) -> bool:
        """Decides for the bots whose hands this device lacks, or else has the round dealt again."""
        device, stage, seats = self.device, self.device.stage, self._unseen()
        if not (seats and stage.play):
            return False
        if not stage.play.flips:
            self.say(*[device.deciding(seat, False) for seat in seats])
        elif move := stand_in.move(stage.play.public):
            shown = stand_in.shown(stage.play.public, move)
            self.say(statement(Kind.MOVE, stage.id, *stage.play.prove(move, (), shown)))
        else:
            self.say(statement(Kind.REDEAL, stage.id, seats[0]))
        return True

    async def _await_news(self) -> bool:
        """False if none came in the time that a bot waits for a hand."""
        with suppress(TimeoutError):
            async with asyncio.timeout(HAND_SECONDS if self._unseen() else None):
                await self._woken.wait()
        return self._woken.is_set()

    def _unseen(self) -> list[int]:
        lacking = self.device.to_decide(with_hand=False) if self._connected else []
        return [seat for seat in lacking if self.device.stage.levels[seat]]

    async def _move_bots(self, bots: Bots) -> bool:
        """They flip after their keeper, all in one message."""
        device, stage, seats = self.device, self.device.stage, self.device.to_decide()
        if device.seat in seats or not stage.play:
            return False
        seed, flip = int(device.seed("bot", stage.id)[:7], 16), not stage.play.flips
        questions = [
            Question(level, device.view(seat), seed + seat, flip)
            for seat in seats
            # A person whose seat it is may have come back, unheard.
            if (level := stage.levels[seat]) and (self._connected or not stage.keys[seat])
        ]
        decisions: dict[int, Decision] = {each.view.seat: await bots(each) for each in questions}
        if decisions and device.stage.id == stage.id:
            due = [seat for seat in device.to_decide() if seat in decisions]
            self.say(*[device.deciding(seat, decisions[seat]) for seat in due])
        return bool(decisions)

    async def _check(self) -> bool:
        """Check the deals whose result a screen shows, and those with a hand that is still
        unopened.
        """
        device, history, stage = self.device, self.device.history, self.device.stage
        for play in [each for each in reversed(stage.done) if each.end not in self._verdicts]:
            shut = [seat for seat in range(stage.players) if not history.opened(play, seat)]
            wanted = shut or (self._shown and (stage.over or play is stage.done[-1]))
            ready = check.before_checking(history, play).finding is Finding.CHECKING
            if wanted and ready:
                self._verdicts[play.end], hands = await check.check(history, play, self._oprf)
                opened = [
                    statement(Kind.OPEN, play.end, seat, hand.text)
                    for seat, hand in enumerate(hands)
                    if device.seat is not None and not history.opened(play, seat)
                ]
                self.say(*opened)
                return True
        return False

    def _phase(self) -> Phase:
        device, stage, seat = self.device, self.device.stage, self.device.seat
        if stage.claimed is not None:
            return Phase.GAME_OVER
        # The seat's other device may have gone on already.
        flipped = stage.play and seat is not None and device.history.flips(stage, seat)
        if self.read < len(stage.done) and not (flipped or (stage.play and stage.play.flips)):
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
