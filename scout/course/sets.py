"""What the course asks a player to see: the sets in a hand, and what each move leaves of them."""

from functools import lru_cache
from typing import NamedTuple

from scout.rules.cards import Numbers, numbers
from scout.rules.moves import Move, parts
from scout.rules.sets import kind, sets_in, strength
from scout.rules.view import View


class Option(NamedTuple):
    move: Move
    held: Numbers  # the hand with the scouted card in it, if there is one
    shown: Numbers
    left: Numbers  # the hand after the move

    @staticmethod
    def of(view: View, move: Move) -> "Option":
        (scout, show), held = parts(move), numbers(view.hand)
        if scout:
            held = scout.insert(held, scout.card(view.public.table).showing)
        return Option(move, held, *((show.cards(held), show.rest(held)) if show else ((), held)))

    @property
    def made(self) -> Numbers:
        """The strongest set that the scouted card is in."""
        scout, _ = parts(self.move)
        return best_set(self.held, scout.to) if scout else ()

    @property
    def whole(self) -> bool:
        """Whether no card beside the shown ones would have made their set longer."""
        _, show = parts(self.move)
        if not show:
            return True
        start, stop = show.start, show.start + show.count
        wider = self.held[max(start - 1, 0) : stop], self.held[start : stop + 1]
        return not any(len(cards) > show.count and kind(cards) for cards in wider)


@lru_cache(maxsize=1 << 14)
def count_sets(hand: Numbers) -> int:
    """How many sets the hand falls into as it lies. A lone card is one."""
    count = start = 0
    for stop in range(1, len(hand) + 1):
        if stop == len(hand) or not kind(hand[start : stop + 1]):
            count, start = count + 1, stop
    return count


@lru_cache(maxsize=1 << 14)
def best_set(hand: Numbers, around: int | None = None) -> Numbers:
    """The strongest, or the strongest that has the card at this place in it."""
    found = [
        (power, start, count)
        for start, count, power in sets_in(hand)
        if around is None or start <= around < start + count
    ]
    _, start, count = max(found, default=(0, 0, 0))
    return hand[start : start + count]


def biggest(hand: Numbers) -> int:
    return len(best_set(hand))


def best_strength(hand: Numbers) -> int:
    return strength(best_set(hand))


def shortest_rival(view: View) -> int:
    """The fewest cards that any other player holds."""
    return min(len(each.hand) for seat, each in enumerate(view.public.seats) if seat != view.seat)
