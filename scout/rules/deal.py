"""Shuffling and dealing a whole game."""

from random import Random
from typing import NamedTuple

from scout.errors import MalformedError, boolean, integer
from scout.rules.cards import HAND_SIZE, PLAYER_COUNTS, Card, Hands, deck


class Deal(NamedTuple):
    first: int  # who starts round 1
    rounds: tuple[Hands, ...]  # one for each player, or a single one

    @property
    def one_round(self) -> bool:
        return len(self.rounds) == 1


def deal(players: int, seed: int, one_round: bool = False) -> Deal:
    """The same cards for the same seed on every Python, which only `random()` promises."""
    players, seed = integer(players, "players"), integer(seed, "a seed")
    if players not in PLAYER_COUNTS:
        raise MalformedError(f"SCOUT is for 2 to 5 players, not {players}")
    random = Random(f"deal {players} {seed}")
    first = int(random.random() * players)
    # Two players share one shuffle between their two rounds; more players use one a round.
    shuffles = 1 if players == 2 else players
    cards = [card for _ in range(shuffles) for card in _shuffled(players, random)]
    size = HAND_SIZE[players]
    hands = [tuple(cards[at : at + size]) for at in range(0, len(cards), size)]
    rounds = tuple(tuple(hands[at : at + players]) for at in range(0, len(hands), players))
    return Deal(first, rounds[:1] if boolean(one_round, "one_round") else rounds)


def _shuffled(players: int, random: Random) -> list[Card]:
    cards = sorted(deck(players), key=lambda _: random.random())
    return [card.turned() if random.random() < 0.5 else card for card in cards]


def reshuffle(hands: Hands, random: Random) -> Hands:
    """The same cards, dealt again."""
    cards = [random.choice((card, card.turned())) for hand in hands for card in hand]
    random.shuffle(cards)
    size = len(hands[0])
    return tuple(tuple(cards[at : at + size]) for at in range(0, len(cards), size))
