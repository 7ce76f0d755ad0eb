"""How few shows would empty a hand, if nothing had to be beaten."""

from functools import lru_cache

from scout.cards import Numbers

# Keyed on the numbers themselves, so the hands that a turn's moves lead to share most of the work.
_REMEMBERED = 1 << 16


@lru_cache(maxsize=_REMEMBERED)
def fewest_shows(hand: Numbers) -> int:
    """Counts sets that only form once the cards between them have left."""
    if len(hand) < 2:
        return len(hand)
    return min(_opening_with(hand, 0), _opening_with(hand, 1), _opening_with(hand, -1))


@lru_cache(maxsize=_REMEMBERED)
def _opening_with(hand: Numbers, step: int) -> int:
    """The fewest shows, if the leftmost card's set goes on in this step."""
    best = 1 + fewest_shows(hand[1:])
    wanted = hand[0] + step
    for place in range(1, len(hand)):
        if hand[place] == wanted:
            best = min(best, fewest_shows(hand[1:place]) + _opening_with(hand[place:], step))
    return best
