"""Hands that stay secret, and yet cannot be lied about.

The dealer publishes a salted commitment to every card in its place. Showing a card gives away its
salt, and opening a hand gives away the secret behind all of its salts.
"""

import re
from random import Random
from typing import NamedTuple

from scout.errors import MalformedError
from scout.notation import format_cards, parse_cards
from scout.online.digest import digest
from scout.online.statements import HAND
from scout.rules.cards import HAND_SIZE, Card, Cards
from scout.rules.deal import reshuffle

Commitments = tuple[str, ...]


class Hand(NamedTuple):
    secret: str
    dealt: Cards

    def salt(self, place: int) -> str:
        return digest("salt", self.secret, place)

    def commitments(self) -> Commitments:
        return tuple([commitment(card, self.salt(at)) for at, card in enumerate(self.dealt)])

    def __str__(self) -> str:
        return f"{self.secret} {format_cards(self.dealt)}"


def commitment(card: Card, salt: str) -> str:
    return digest("card", salt, card)


def read_hand(text: str, commitments: Commitments) -> Hand:
    """The hand in `text`, which must be the one that was committed to."""
    secret, _, cards = text.partition(" ")
    hand = Hand(secret, parse_cards(cards)) if re.fullmatch(HAND, text) else None
    if hand is None or hand.commitments() != commitments:
        raise MalformedError("this is not the hand that was dealt")
    return hand


def deal_hands(stock: Cards, players: int, seed: str) -> list[Hand]:
    """Whoever has `seed` has every hand: it must come from the dealer's private key."""
    (cards,) = reshuffle((stock,), Random(seed))
    size = HAND_SIZE[players]
    return [
        Hand(digest("hand", seed, seat), cards[seat * size : (seat + 1) * size])
        for seat in range(players)
    ]
