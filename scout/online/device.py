"""One seat's device: what it has heard, and the hands that it has been sent."""

from collections.abc import Iterable
from contextlib import suppress

from scout.errors import ScoutError
from scout.online.digest import digest
from scout.online.hands import Hand, read_hand
from scout.online.history import History, Said
from scout.online.invitation import Invitation
from scout.online.keys import Keys
from scout.online.messages import Message, MessageLog
from scout.online.play import Play
from scout.online.stage import Stage
from scout.online.statements import Kind, NewerVersionError, Statement, statement
from scout.rules import standings, turn
from scout.rules.cards import HAND_SIZE
from scout.rules.moves import Decision
from scout.rules.public import Public
from scout.rules.view import View


class Device:
    def __init__(self, invitation: Invitation, keys: Keys) -> None:
        self.invitation, self.keys = invitation, keys
        self.history, self.log = History(invitation), MessageLog()
        self.outdated = False  # somebody at the table speaks a newer version
        self._hands: dict[tuple[str, int], Hand] = {}  # by deal and seat
        self._unsealed: set[Said] = set()

    @property
    def stage(self) -> Stage:
        return self.history.tip

    @property
    def seat(self) -> int | None:
        """Where it sat when the game started."""
        keys = self.stage.keys
        return keys.index(self.keys.public) if self.keys.public in keys else None

    @property
    def playing(self) -> bool:
        seat, stage = self.seat, self.stage
        return seat is not None and seat in stage.people and not self.history.has_left(stage, seat)

    def hear(self, messages: Iterable[Message]) -> None:
        # The creator's come first, as they say who else is to be listened to.
        for message in sorted(messages, key=lambda each: each.author != self.invitation.creator):
            try:
                for said in self.log.add(message, self.history.seated):
                    self.history.add(message.author, said)
            except NewerVersionError:
                self.outdated |= message.author in self.history.seated
            except ScoutError:
                continue

    def messages(self) -> list[Message]:
        """Those worth keeping."""
        return self.log.messages(sorted(self.history.seated) if self.stage.keys else None)

    def seed(self, *purpose: object) -> str:
        """A secret that is the same on each of the seat's devices, so they deal and play alike."""
        return digest("seed", self.keys.private, *purpose, size=32)

    def hand(self, play: Play, seat: int) -> Hand | None:
        """The seat's hand, if it has been sent to this device."""
        for author, said in self.history.said(Kind.HANDS, play.deal):
            mine = int(said.fields[0]) == self.seat and author in self.stage.keys
            if mine and (author, said) not in self._unsealed:
                self._unsealed.add((author, said))
                parcel = self.keys.unseal(author, said.fields[1]).split(",")
                for owner, text in enumerate(parcel[: len(play.commitments)]):
                    with suppress(ScoutError):
                        self._hands[play.deal, owner] = read_hand(text, play.commitments[owner])
        return self._hands.get((play.deal, seat))

    def parcel(self, deal: str, person: int, hands: list[Hand | None]) -> Statement:
        """Some of a deal's hands, for one person's eyes."""
        text = ",".join(str(hand or "") for hand in hands)
        return statement(Kind.HANDS, deal, person, self.keys.seal(self.stage.keys[person], text))

    def view(self, seat: int, number: int | None = None) -> View:
        """Of this round, or of a finished one. Its hand is empty unless this device has it."""
        stage = self.stage
        number = len(stage.done) if number is None else number
        totals = standings.totals([p.public.scores() for p in stage.done[:number]], stage.players)
        play = (*stage.done, stage.play)[number]
        if play is None:
            public = Public.start((HAND_SIZE[stage.players],) * stage.players, stage.opener)
            return View(seat, (), public, (), stage.opener, number, totals)
        hand = self.hand(play, seat)
        if not play.flips and (chosen := self.history.flips(stage, seat)):
            play = play._replace(flips=(chosen[0],) * stage.players)  # others are still choosing
        cards = play.cards(seat, hand) if hand else ()
        return View(seat, cards, play.public, play.log, play.first, number, totals)

    def to_decide(self) -> list[int]:
        """The awaited seats that this device decides for: its own, and its bots'."""
        stage = self.stage
        if not (stage.play and self.playing):
            return []
        mine = [seat for seat in self.history.awaited() if stage.keeper(seat) == self.seat]
        return [seat for seat in mine if self.hand(stage.play, seat)]

    def deciding(self, seat: int, decision: Decision) -> Statement:
        """For a seat that is `to_decide`. Raises `IllegalMoveError` as a local game would."""
        play = self.stage.play
        assert play
        if isinstance(decision, bool):
            return statement(Kind.FLIP, play.deal, seat, "flip" if decision else "keep")
        hand = self._hands[play.deal, seat]
        _, _, event = turn.take_turn(play.public, play.cards(seat, hand), decision)
        return statement(Kind.MOVE, self.stage.id, *play.prove(decision, hand, event.shown))
