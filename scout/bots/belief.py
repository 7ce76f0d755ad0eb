"""What makes a hidden hand likely. Hands are far from random, since every move aims at sets.

Each clue has odds, by which it multiplies a guess's chance. `tools.train.fit_belief` fits them.
"""

import json
from functools import cache
from pathlib import Path

from scout.bots.hand import best_set, reaches
from scout.bots.inputs import Family, following, margin, on
from scout.bots.player import HIDDEN, MEETINGS, Holding
from scout.rules.sets import MATCH

ODDS_FILE = Path(__file__).with_name("belief.json")
CLASSES = 9  # see `size_class`

# About one card, as the hand is filled in from the left.
NUMBER = Family(0, 11, 12)  # by player count, and shows made
NEIGHBOUR = following(NUMBER, 4, 3 * MEETINGS)  # equal, one off, or either in a longer set
NEXT_BUT_ONE = following(NEIGHBOUR, 3, 2 * MEETINGS)  # how far from a seen card two places on

# About the whole hand, and how it squares with the player's moves.
BY_LIKELY = following(NEXT_BUT_ONE, CLASSES, CLASSES)
BY_SIZE = following(BY_LIKELY, CLASSES, 8)
BY_PAST = following(BY_SIZE, CLASSES, 18)
OVER_PASS = following(BY_PAST, 11, 8)  # who scouted probably had no far better set
OVER_SHOW = following(OVER_PASS, 11, 6)
LOOSE = following(OVER_SHOW, 7, 16)
CLUES = following(LOOSE, 0, 0).first


@cache
def odds() -> list[float]:
    return list(json.loads(ODDS_FILE.read_text()))


def first_number_clue(who: Holding, players: int) -> int:
    """The clue for number 0. The clue for any other number follows it by that much."""
    return on(NUMBER, 0, 3 * (players - 2) + min(who.past.shows, 2))


def card_clues(who: Holding, hand: list[int], at: int) -> list[int]:
    """For a hidden place: a number and a clue that bears on it, then the next such pair..."""
    clues: list[int] = []
    for side in (-1, 1):
        near = hand[at + side] if 0 <= at + side < len(hand) else HIDDEN
        far = hand[at + 2 * side] if 0 <= at + 2 * side < len(hand) else HIDDEN
        if near != HIDDEN:
            source = 2 if side > 0 else int(who.known[at - 1] != HIDDEN)
            case = source * MEETINGS + who.past.gaps[at + (side > 0)]
            for number in range(max(near - 1, 1), min(near + 2, 11)):
                longer = far != HIDDEN and near - far == number - near
                clues.append(number)
                clues.append(on(NEIGHBOUR, (number != near) + 2 * longer, case))
        if side > 0 and far != HIDDEN and (near == HIDDEN or abs(near - far) > 1):
            case = (near != HIDDEN) * MEETINGS + who.past.gaps[at + 2]
            for number in range(max(far - 2, 1), min(far + 3, 11)):
                clues.append(number)
                clues.append(on(NEXT_BUT_ONE, abs(number - far), case))
    return clues


def hand_clues(who: Holding, hand: list[int], players: int) -> list[int]:
    past, best, two_players = who.past, best_set(hand)[2], int(players == 2)
    back, forth = reaches(hand)
    loose = 0
    for at in range(len(hand)):
        loose += back[at] + forth[at] == 2 and who.known[at] == HIDDEN
    size, scouts = min(len(hand) // 2, 7), min(past.scouts, 2)
    clues = [
        on(BY_LIKELY, size_class(best), size_class(who.likely)),
        on(BY_SIZE, size_class(best), size),
        on(BY_PAST, size_class(best), 9 * two_players + 3 * min(past.shows, 2) + scouts),
        on(LOOSE, loose, 2 * size + (past.shows > 1)),
    ]
    if past.passed:
        since = 3 if scouts and not who.spare else scouts
        clues.append(on(OVER_PASS, margin(best, past.passed), 4 * two_players + since))
    if past.shown:
        clues.append(on(OVER_SHOW, margin(best, past.shown), 3 * two_players + scouts))
    return clues


def size_class(strength: int) -> int:
    """A single, a run of two, a pair, a run of three... up to five cards or more."""
    return min(max(strength // MATCH - 3, 0), CLASSES - 1)
