"""Counts that no round can end with. A round that raises no doubt may still be miscounted."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from scout.rules.cards import HAND_SIZE, deck
from scout.rules.public import TWO_PLAYER_CHIPS
from scout.scoresheet.sheet import PlayerScore, RoundScores


class Why(Enum):
    TOO_MANY_CARDS = auto()
    TOO_FEW_CARDS = auto()
    EMPTY_HAND = auto()  # which would have ended the round
    HAND_TOO_BIG = auto()  # for the scouts that the chips show
    TOO_MANY_CHIPS = auto()  # for two players
    NOT_STUCK = auto()  # with a chip, one of two players could have scouted
    TOO_FEW_CHIPS = auto()  # for a set from which everyone else has scouted
    SCORE = auto()


class Doubt(NamedTuple):
    why: Why
    seat: int | None = None
    counted: int = 0
    limit: int = 0  # the nearest count that is possible


def doubts(tally: RoundScores) -> list[Doubt]:
    """What looks miscounted in a round whose numbers are all entered."""
    if not tally.scores():
        return []
    lines = [
        PlayerScore(**{column: getattr(line, column) for column in tally.columns(seat)})
        for seat, line in enumerate(tally.lines)
    ]
    used = tally._replace(lines=tuple(lines))
    return [*_of_cards(used), *(d for seat in range(len(lines)) for d in _of_seat(used, seat))]


def _of_cards(tally: RoundScores) -> Iterator[Doubt]:
    """Check the cards: each is captured, in a hand or on the table."""
    players = len(tally.lines)
    dealt = players * HAND_SIZE[players]
    counted = sum((line.captured or 0) + (line.hand or 0) for line in tally.lines)
    longest_set = max(card.other for card in deck(players))
    all_counted = tally.ending == "emptied" and all(line.score is None for line in tally.lines)
    if counted >= dealt:
        yield Doubt(Why.TOO_MANY_CARDS, None, counted, dealt - 1)
    elif all_counted and counted < dealt - longest_set:
        yield Doubt(Why.TOO_FEW_CARDS, None, counted, dealt - longest_set)


def _of_seat(tally: RoundScores, seat: int) -> Iterator[Doubt]:
    players, (_captured, chips, hand, score) = len(tally.lines), tally.lines[seat]
    if score is not None and score not in _possible_scores(players):
        yield Doubt(Why.SCORE, seat, score)
    if chips is None:
        return
    unbeaten = tally.ending == "unbeaten"
    if players == 2 and chips > TWO_PLAYER_CHIPS:
        yield Doubt(Why.TOO_MANY_CHIPS, seat, chips, TWO_PLAYER_CHIPS)
    elif players == 2 and unbeaten and seat != tally.ender and chips:
        yield Doubt(Why.NOT_STUCK, seat, chips)
    elif players > 2 and unbeaten and seat == tally.ender and chips < players - 1:
        yield Doubt(Why.TOO_FEW_CHIPS, seat, chips, players - 1)
    scouts = _most_scouts(tally, seat)
    if hand == 0:
        yield Doubt(Why.EMPTY_HAND, seat)
    elif hand and scouts is not None and hand > HAND_SIZE[players] + scouts:
        yield Doubt(Why.HAND_TOO_BIG, seat, hand, HAND_SIZE[players] + scouts)


def _most_scouts(tally: RoundScores, seat: int) -> int | None:
    """With two players each scout costs a chip. With more, it gives someone else one."""
    chips = [line.chips for line in tally.lines]
    own = chips.pop(seat) or 0
    if len(tally.lines) == 2:
        return max(TWO_PLAYER_CHIPS - own, 0)
    return None if None in chips else sum(filter(None, chips))


def _possible_scores(players: int) -> range:
    dealt = players * HAND_SIZE[players]
    if players == 2:
        return range(-HAND_SIZE[2] - TWO_PLAYER_CHIPS, dealt + TWO_PLAYER_CHIPS)
    return range(-dealt + 1, 10**9)  # there is no limit on chips
