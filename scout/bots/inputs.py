"""The network's inputs. Each is on or off, so a position is the list of those that are on.

They come in families: one fact, such as the hand's size, with an input for each of its values.
"""

from typing import NamedTuple

from scout.rules.sets import MATCH, PER_CARD

RANKS = 101  # see `rank`
SLOTS = 5  # see `slot`


class Family(NamedTuple):
    first: int
    values: int
    cases: int  # the same fact has separate inputs for each, such as for each opponent


FAMILIES: list[Family] = []


def following(last: Family, values: int, cases: int) -> Family:
    return Family(last.first + last.values * last.cases, values, cases)


def _family(values: int, cases: int = 1) -> Family:
    FAMILIES.append(following(FAMILIES[-1] if FAMILIES else Family(0, 0, 0), values, cases))
    return FAMILIES[-1]


# The hand.
SIZE = _family(24)
SHOWS = _family(13, cases=4)  # the fewest that empty it, by player count
SETS_HELD = _family(16)
TOP_SETS = _family(RANKS, cases=3)
EACH_SET = _family(RANKS)
EACH_BURIED_SET = _family(RANKS)  # forms once one show has cleared the cards between its parts
BEST_BURIED_SET = _family(RANKS, cases=2)  # after one show, and after two
BEST_DRAW = _family(RANKS)  # the best set that one more card would make
DRAWS = _family(11, cases=3)  # how many numbers would make a set of three, of four, of more

# The table, and how the hand stands against it.
PLAYERS = _family(4)
TURN = _family(SLOTS, cases=2)  # before the first show, and after
TABLE = _family(RANKS, cases=2)  # another's, or ours
TABLE_SIZE = _family(7, cases=14)  # by player count and owner
TABLE_BACKS = _family(11)
OWNER_SIZE = _family(16, cases=4)  # by how many must still scout to end the round
ANSWERS = _family(4)  # how many of our sets beat another's table
MARGIN = _family(13, cases=3)  # our best set over the table, over a scouted table, over any seen
SPARE = _family(4, cases=4)  # our Scout & Show, or with two players our chips; by player count
CARDS_OUT = _family(16)
SHORTEST_HAND = _family(13)

# Each opponent.
THEIR_SIZE = _family(18, cases=SLOTS)
THEIR_SPARE = _family(4, cases=SLOTS)
THEIR_SEEN_CARDS = _family(8, cases=SLOTS)
THEIR_SEEN_SETS = _family(21, cases=2 * SLOTS)  # the best two, among cards they were seen to scout
THEIR_LAST_SHOW = _family(21, cases=SLOTS)
THEIR_LAST_PASS = _family(31, cases=SLOTS)  # the last table that they did not beat
THEIR_SCOUTS = _family(6, cases=SLOTS)  # since they last showed
THEIR_DRAW = _family(21, cases=SLOTS)  # the best set that the table offers their seen cards
THEIR_THREAT = _family(6, cases=SLOTS)  # whether their seen cards and last pass point to a reply

HARD_INPUTS = following(FAMILIES[-1], 0, 0).first  # `hard` was trained on those alone

# The hand, and the cards that we have not seen.
NEXT_SETS = _family(RANKS - 30, cases=2)  # the best once the best is shown, and the best after that
LEFT_OVER = _family(10)  # cards still held after all three
LOOSE = _family(10)  # cards that are in no set of two or more
OUTS = _family(12)  # unseen cards that would give us a better set than our best
HIGHER_UNSEEN = _family(14, cases=5)  # the share of numbers above the table's, by its kind of set
LIKELY_MARGIN = _family(13)  # our best set over the best that an opponent is likely to hold

# Each opponent.
THEIR_LIKELY_SET = _family(18, cases=SLOTS)
THEIR_WAY_OUT = _family(40, cases=SLOTS)  # hidden cards, and the shows that the seen ones need
THEIR_GAPS = _family(24, cases=SLOTS)  # hidden cards next to a scouted one, or brought together
THEIR_HIGHEST = _family(11, cases=SLOTS)  # seen card
THEIR_SHOWS = _family(6, cases=SLOTS)  # so far
THEIR_MARGIN = _family(11, cases=SLOTS)  # their likely set over the table
THEIR_ROOM = _family(8, cases=SLOTS)  # their hand's size over the table's

INPUTS = following(FAMILIES[-1], 0, 0).first


def on(family: Family, value: int, case: int) -> int:
    """The input for this value. Values past the family's last share its input."""
    first, values, _ = family
    return first + case * values + (value if value < values else values - 1)


def rank(strength: int) -> int:
    """Strengths without the gaps: 0 for none, then ten for singles, runs of two, pairs..."""
    size, match = strength // PER_CARD, strength % PER_CARD // MATCH
    if size < 2:
        return strength % MATCH
    if size > 5:
        return 91 + 2 * min(size - 6, 4) + match
    return 20 * size + 10 * match - 30 + strength % MATCH


def margin(ours: int, theirs: int) -> int:
    """How one strength compares with another, in half cards. From 6 up, ours wins."""
    return max(0, 6 + (ours - theirs - 1) // (PER_CARD // 2))


def slot(after_us: int, players: int) -> int:
    """Which inputs describe an opponent. The one just before us always has the same."""
    if players == 2:
        return 0
    return SLOTS - 1 if after_us == players - 1 else after_us
