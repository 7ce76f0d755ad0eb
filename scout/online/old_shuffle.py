"""The deal at tables of version 1, which those tables keep to their end.

One dealer makes every hand, and publishes a salted commitment to each card in its place.
"""

import re
from random import Random
from typing import NamedTuple

from scout.errors import MalformedError
from scout.notation import format_cards, parse_cards
from scout.online.digest import digest
from scout.online.hands import Hand
from scout.online.statements import OLD_HAND
from scout.rules.cards import HAND_SIZE, Card, Cards
from scout.rules.deal import reshuffle


class OldShuffle(NamedTuple):
    id: str
    commitments: tuple[tuple[str, ...], ...]  # by seat and place

    def check_card(self, seat: int, place: int, card: Card, proof: str) -> None:
        if digest("card", proof, card) != self.commitments[seat][place]:
            raise MalformedError(f"the card {card} was not dealt to that place")

    def read_hand(self, seat: int, text: str) -> Hand:
        secret, _, cards = text.partition(" ")
        hand = _hand(secret, parse_cards(cards)) if re.fullmatch(OLD_HAND, text) else None
        if hand is None or commitments(hand) != self.commitments[seat]:
            raise MalformedError("this is not the hand that was dealt")
        return hand


def commitments(hand: Hand) -> tuple[str, ...]:
    cards = zip(hand.proofs, hand.dealt, strict=True)
    return tuple([digest("card", salt, card) for salt, card in cards])


def deal_hands(stock: Cards, players: int, seed: str) -> list[Hand]:
    """Whoever has `seed` has every hand: it must come from the dealer's private key."""
    (cards,) = reshuffle((stock,), Random(seed))
    size = HAND_SIZE[players]
    return [
        _hand(digest("hand", seed, seat), cards[seat * size : (seat + 1) * size])
        for seat in range(players)
    ]


def _hand(secret: str, cards: Cards) -> Hand:
    salts = tuple([digest("salt", secret, place) for place in range(len(cards))])
    return Hand(f"{secret} {format_cards(cards)}", cards, salts)
