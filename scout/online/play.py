"""One round as every device can follow it: the public facts, and a way to check each card."""

from typing import NamedTuple

from scout.errors import MalformedError
from scout.notation import format_move, parse_card, parse_move
from scout.online.hands import Hand, Shuffle
from scout.rules import witness
from scout.rules.cards import HAND_SIZE, Card, Cards
from scout.rules.moves import Event, Move, parts
from scout.rules.public import Public

Places = tuple[int | None, ...]  # where each card of a hand was dealt; None if it was scouted


class Play(NamedTuple):
    deal: str  # the id of the step that dealt it
    shuffle: Shuffle
    keys: tuple[str, ...]  # who had each seat when it was dealt
    first: int
    public: Public
    places: tuple[Places, ...]
    flips: tuple[bool, ...] = ()  # empty until everyone has chosen
    log: tuple[Event, ...] = ()
    revealed: tuple[tuple[int, int, Card], ...] = ()  # seat, place and card, as dealt
    end: str = ""  # the id of the step that ended it

    @staticmethod
    def start(deal: str, shuffle: Shuffle, keys: tuple[str, ...], first: int) -> "Play":
        players, size = len(keys), HAND_SIZE[len(keys)]
        public = Public.start((size,) * players, first)
        return Play(deal, shuffle, keys, first, public, (tuple(range(size)),) * players)

    def cards(self, seat: int, hand: Hand) -> Cards:
        """What the seat holds now, given what it was dealt."""
        places = zip(self.places[seat], self.public.seats[seat].hand, strict=True)
        return tuple([known or self._turned(seat, hand.dealt[at or 0]) for at, known in places])

    def prove(self, move: Move, proofs: tuple[str, ...], shown: Cards) -> tuple[str, str]:
        """The fields of a statement of this move, by the seat whose turn it is."""
        claims = [
            str(card) if at is None else f"{card}:{proofs[at]}"
            for card, at in zip(shown, self._split(move)[0], strict=True)
        ]
        return format_move(move), " ".join(claims)

    def after_move(self, text: str, proofs: str) -> "Play":
        """Checks the move by the rules, and each card shown against the deal."""
        seat, move = self.public.turn, parse_move(text)
        claims = [proof.partition(":") for proof in proofs.split()]
        shown = tuple([parse_card(card) for card, _, _ in claims])
        public, event = witness.see_move(self.public, seat, move, shown)
        taken, rest = self._split(move)
        if len(taken) != len(shown):
            raise MalformedError("a scout shows no cards")
        revealed = self.revealed
        for at, card, (_, _, proof) in zip(taken, shown, claims, strict=True):
            if at is not None:
                dealt = self._turned(seat, card)
                self.shuffle.check_card(seat, at, dealt, proof)
                revealed += ((seat, at, dealt),)
        places = (*self.places[:seat], rest, *self.places[seat + 1 :])
        log = (*self.log, event)
        return self._replace(public=public, places=places, log=log, revealed=revealed)

    def after_stuck(self, text: str) -> "Play":
        """Of two players, only the one to move can tell that they cannot. Their hand proves it."""
        seat = self.public.turn
        hand = self.shuffle.read_hand(seat, text)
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
