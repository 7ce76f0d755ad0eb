"""Hands that stay secret, and yet cannot be lied about."""

from typing import NamedTuple, Protocol

from scout.rules.cards import Card, Cards


class Hand(NamedTuple):
    text: str  # what its holder gives away in order to open it
    dealt: Cards
    proofs: tuple[str, ...]  # what is given away with each card that is shown


class Shuffle(Protocol):
    """What everyone is told of a deal: enough to check a card or a hand, and no card."""

    @property
    def id(self) -> str: ...
    def check_card(self, seat: int, place: int, card: Card, proof: str) -> None:
        """Raises `MalformedError` unless this card was dealt to this place, this way up."""

    def read_hand(self, seat: int, text: str) -> Hand:
        """Raises `MalformedError` unless this is the hand that the seat was dealt."""
