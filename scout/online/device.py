"""One person's device: what it has heard, and the hands that it has been sent."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress

from scout.errors import ScoutError
from scout.online import waiting
from scout.online.cuts import Part, address
from scout.online.digest import digest
from scout.online.hands import Hand
from scout.online.history import History
from scout.online.invitation import Invitation
from scout.online.keys import Keys
from scout.online.messages import Message, MessageLog, TooMuchError
from scout.online.notes import Said
from scout.online.play import Play
from scout.online.stage import Stage
from scout.online.statements import VERSION, Kind, NewerVersionError, Statement, statement
from scout.rules import standings, turn
from scout.rules.cards import HAND_SIZE
from scout.rules.moves import Decision
from scout.rules.public import Public
from scout.rules.view import View, round_number

MOST_SET_ASIDE = 500


class Device:
    def __init__(self, invitation: Invitation, keys: Keys) -> None:
        self.invitation, self.keys, self.me = invitation, keys, keys.public
        self.history, self.log = History(invitation), MessageLog()
        self.notes = self.history.notes
        self.outdated = False  # somebody at the table speaks a newer version
        # Too much from someone with no seat, who may have one by a step that is yet to be heard.
        self._set_aside: deque[Message] = deque(maxlen=MOST_SET_ASIDE)
        self._unsealed: dict[Said, str] = {}
        self._hands: dict[tuple[str, int], Hand] = {}  # by shuffle and seat

    @property
    def stage(self) -> Stage:
        return self.history.tip

    @property
    def seat(self) -> int | None:
        """This device's seat, even while a bot plays it."""
        return self.stage.seat_of(self.me)

    @property
    def playing(self) -> bool:
        return self.seat in self.stage.people and self.me not in self.notes.authors(Kind.LEAVE)

    @property
    def version(self) -> int:
        """The game's protocol version, or before the start that of the table's creator."""
        creator, lobby = self.invitation.creator, self.history.lobby.id
        old = self.notes.by(creator, Kind.SIT) and not self.notes.by(creator, Kind.PACE, lobby)
        return self.stage.version or (1 if old else VERSION)

    def hear(self, messages: Iterable[Message]) -> None:
        due, seated = list(messages), self.history.seated
        while due:
            for message in due:
                self._hear(message)
            due = [message for message in self._set_aside if message.author in seated]
            for message in due:
                self._set_aside.remove(message)

    def messages(self) -> list[Message]:
        """The messages worth storing."""
        asking = self.notes.authors(Kind.ASK) | self.notes.authors(Kind.REMATCH)
        return self.log.messages(sorted(self.history.seated | asking) if self.stage.keys else None)

    def seed(self, *purpose: object) -> str:
        """A secret that is the same on each of the seat's devices, so they deal and play alike."""
        return digest("seed", self.keys.private, *purpose, size=32)

    def seal(self, shuffle: str, seat: int, part: Part, recipient: str, text: str) -> Statement:
        sealed = self.keys.seal(recipient, text)
        return statement(Kind.SEALED, shuffle, seat, part, address(recipient), sealed)

    def unsealed(self, play: Play, seat: int, part: Part) -> Iterator[str]:
        """What this device has sent or been sent as that part of a hand. It may be false."""
        sealed = [
            s
            for s in self.notes.said(Kind.SEALED, play.shuffle.id)
            if s[1].fields[:2] == (str(seat), part)
        ]
        owners = {address(key): key for key, _ in self.stage.owners}
        for author, said in sealed:
            # Either end of a seal can open it.
            other = owners.get(said.fields[2]) if author == self.me else author
            if other and (author == self.me or said.fields[2] == address(self.me)):
                yield self._unseal(other, said)
        for author, said in self.notes.said(Kind.OLD_HANDS, play.deal) if part == "hand" else ():
            if int(said.fields[0]) == self.seat:
                yield from self._unseal(author, said).split(",")[seat : seat + 1]

    def hand(self, play: Play, seat: int) -> Hand | None:
        """The seat's hand, if this device has all of it."""
        known = play.shuffle.id, seat
        for text in () if known in self._hands else self.unsealed(play, seat, "hand"):
            with suppress(ScoutError):
                self._hands[known] = play.shuffle.read_hand(seat, text)
        return self._hands.get(known)

    def view(self, seat: int, number: int | None = None) -> View:
        """The seat's view of a round. Its hand is empty unless this device has it."""
        stage = self.stage
        before = len(stage.done) if number is None else number
        totals = standings.totals(stage.scores[:before], stage.players)
        play = (*stage.done, stage.play)[before]
        number = round_number(before, stage.players, stage.one_round)
        if play is None:
            public = Public.start((HAND_SIZE[stage.players],) * stage.players, stage.opener)
            return View(seat, (), public, (), stage.opener, number, totals)
        hand = self.hand(play, seat) if self.seat is not None else None
        if not play.flips and (chosen := self.history.flips(stage, seat)):
            play = play._replace(flips=(chosen[0],) * stage.players)  # others are still choosing
        cards = play.cards(seat, hand) if hand else ()
        return View(seat, cards, play.public, play.log, play.first, number, totals)

    def to_decide(self, with_hand: bool = True) -> list[int]:
        """The awaited seats that this device plays, and whose hands it has, or else lacks."""
        stage = self.stage
        if not (stage.play and self.playing):
            return []
        mine = [seat for seat in waiting.awaited(self.history) if stage.keepers[seat] == self.seat]
        return [seat for seat in mine if bool(self.hand(stage.play, seat)) == with_hand]

    def deciding(self, seat: int, decision: Decision) -> Statement:
        """The statement of a decision. Raises `IllegalMoveError` as a local game would."""
        play = self.stage.play
        assert play
        if isinstance(decision, bool):
            return statement(Kind.FLIP, play.deal, seat, "flip" if decision else "keep")
        hand = self.hand(play, seat)
        assert hand
        _, _, event = turn.take_turn(play.public, play.cards(seat, hand), decision)
        return statement(Kind.MOVE, self.stage.id, *play.prove(decision, hand.proofs, event.shown))

    def _hear(self, message: Message) -> None:
        seated = self.history.seated
        try:
            self.history.add(message.author, self.log.add(message, seated))
        except NewerVersionError:
            self.outdated |= message.author in seated
        except TooMuchError:
            if message.author not in seated:
                self._set_aside.append(message)
        except ScoutError:
            pass

    def _unseal(self, author: str, said: Statement) -> str:
        if (author, said) not in self._unsealed:
            self._unsealed[author, said] = self.keys.unseal(author, said.fields[-1])
        return self._unsealed[author, said]
