"""Cards, hands and the deck."""

from itertools import combinations
from typing import NamedTuple

PLAYER_COUNTS = (2, 3, 4, 5)
HAND_SIZE = {2: 11, 3: 12, 4: 11, 5: 9}


class Card(NamedTuple):
    """A card as it lies: `showing` counts, `other` is on its far end."""

    showing: int
    other: int

    def turned(self) -> "Card":
        return Card(self.other, self.showing)

    def upright(self) -> "Card":
        """The same for both ways up, to tell one card from another."""
        return self if self.showing < self.other else self.turned()

    def __str__(self) -> str:
        return f"{self.showing}/{self.other}"


Cards = tuple[Card, ...]
Hands = tuple[Cards, ...]
Numbers = tuple[int, ...]

ALL_CARDS: Cards = tuple(Card(low, high) for low, high in combinations(range(1, 11), 2))


def deck(players: int) -> Cards:
    """The upright cards that this many players use."""
    if players == 3:
        return tuple(card for card in ALL_CARDS if card.other != 10)
    if players == 5:
        return ALL_CARDS
    return tuple(card for card in ALL_CARDS if card != (9, 10))


def turn_over(hand: Cards) -> Cards:
    return tuple(card.turned() for card in hand)


def numbers(cards: Cards) -> Numbers:
    return tuple([card[0] for card in cards])
