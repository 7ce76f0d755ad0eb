"""One round as every device can follow it: the public facts, and a commitment for each secret."""

from typing import NamedTuple

from scout.errors import MalformedError
from scout.notation import format_move, parse_card, parse_move
from scout.online.hands import Commitments, Hand, commitment, read_hand
from scout.rules import witness
from scout.rules.cards import HAND_SIZE, Card, Cards
from scout.rules.moves import Event, Move, parts
from scout.rules.public import Public

Places = tuple[int | None, ...]  # where each card of a hand was dealt; None if it was scouted


class Play(NamedTuple):
    deal: str  # the id of the step that dealt it
    commitments: tuple[Commitments, ...]
    first: int
    public: Public
    places: tuple[Places, ...]
    flips: tuple[bool, ...] = ()  # empty until everyone has chosen
    log: tuple[Event, ...] = ()
    revealed: tuple[tuple[int, int, Card], ...] = ()  # seat, place and card, as dealt
    end: str = ""  # the id of the step that ended it

    @staticmethod
    def start(deal: str, commitments: list[str], players: int, first: int) -> "Play":
        size = HAND_SIZE[players]
        if len(commitments) != size * players:
            raise MalformedError("the deal has too many or too few cards")
        hands = tuple(tuple(commitments[at : at + size]) for at in range(0, size * players, size))
        public = Public.start((size,) * players, first)
        return Play(deal, hands, first, public, (tuple(range(size)),) * players)

    def cards(self, seat: int, hand: Hand) -> Cards:
        """What the seat holds now, given what it was dealt."""
        places = zip(self.places[seat], self.public.seats[seat].hand, strict=True)
        return tuple([known or self._turned(seat, hand.dealt[at or 0]) for at, known in places])

    def prove(self, move: Move, hand: Hand, shown: Cards) -> tuple[str, str]:
        """The fields of a statement of this move, by the seat whose turn it is."""
        proofs = [
            str(card) if at is None else f"{card}:{hand.salt(at)}"
            for card, at in zip(shown, self._split(move)[0], strict=True)
        ]
        return format_move(move), " ".join(proofs)

    def after_move(self, text: str, proofs: str) -> "Play":
        """Checks the move by the rules, and each card shown against its commitment."""
        seat, move = self.public.turn, parse_move(text)
        claims = [proof.partition(":") for proof in proofs.split()]
        shown = tuple([parse_card(card) for card, _, _ in claims])
        public, event = witness.see_move(self.public, seat, move, shown)
        taken, rest = self._split(move)
        if len(taken) != len(shown):
            raise MalformedError("a scout shows no cards")
        revealed = self.revealed
        for at, card, (_, _, salt) in zip(taken, shown, claims, strict=True):
            if at is not None:
                dealt = self._turned(seat, card)
                if commitment(dealt, salt) != self.commitments[seat][at]:
                    raise MalformedError(f"the card {card} was not dealt to that place")
                revealed += ((seat, at, dealt),)
        places = (*self.places[:seat], rest, *self.places[seat + 1 :])
        log = (*self.log, event)
        return self._replace(public=public, places=places, log=log, revealed=revealed)

    def after_stuck(self, text: str) -> "Play":
        """Of two players, only the one to move can tell that they cannot. Their hand proves it."""
        seat = self.public.turn
        hand = read_hand(text, self.commitments[seat])
        public = witness.see_hand(self.public, seat, self.cards(seat, hand))
        if not public.ending:
            raise MalformedError("that hand has a move")
        return self._replace(public=public)

    def _turned(self, seat: int, card: Card) -> Card:
        return card.turned() if self.flips and self.flips[seat] else card

    def _split(self, move: Move) -> tuple[Places, Places]:
        """The places that the move shows, and those that it leaves in the hand."""
        scout, show = parts(move)
        places = self.places[self.public.turn]
        if scout:
            places = scout.insert(places, None)
        return (show.cards(places), show.rest(places)) if show else ((), places)
