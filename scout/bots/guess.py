"""Guessing the hidden hands. They are far from random, since every move aims to build sets."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from random import Random
from typing import cast

from scout.bots.hand import NUMBERS
from scout.bots.situation import situation
from scout.errors import MalformedError
from scout.rules.cards import ALL_CARDS, Card, Cards, Hands, numbers
from scout.rules.moves import parts
from scout.rules.sets import MATCH, sets_in
from scout.rules.view import View

TRIES = 2  # deals made for each one used

# How many times likelier than chance two neighbours are to form a set, by how they came to meet.
# Rounded from counts in self-play.
DEALT = 2
SCOUTED = 10  # one was put next to the other
CLOSED_UP = (8, 4, 3)  # one card was shown from between them, two, or more


def guesses(view: View, random: Random) -> Iterator[Hands]:
    """Hands that agree with the view. A player who scouted had probably no far better set."""
    passed, odds, unseen = situation(view).passed, _odds(view), _pool(view)
    faces = [face for card in unseen for face in (card, card.turned())]

    def surprises(hands: Hands) -> int:
        others = (hands * 2)[view.seat + 1 : view.seat + len(hands)]
        return sum(
            bool(table and sets_in(numbers(hand), table + MATCH))
            for hand, table in zip(others, passed[1:], strict=True)
        )

    while True:
        yield min((_deal(view, odds, faces.copy(), random) for _ in range(TRIES)), key=surprises)


def _pool(view: View) -> Cards:
    """The cards that may be hidden. A deal made by hand can hold more than its table's deck."""
    hidden = sum(seat.hand.count(None) for seat in view.public.seats)
    hidden -= view.public.seats[view.seat].hand.count(None)
    seen = view.public.seen() | {card.upright() for card in view.hand}
    for pool in (view.unseen(), tuple(card for card in ALL_CARDS if card not in seen)):
        if len(pool) >= hidden:
            return pool
    raise MalformedError(f"the hands hold more than the game's {len(ALL_CARDS)} cards")


def _odds(view: View) -> list[list[int]]:
    """For each gap in each hand, the odds that the cards on its two sides form a set."""
    # Spare gaps at the right end do no harm, and save working out each hand's size at the deal.
    odds = [[DEALT] * (len(ALL_CARDS) + 1) for _ in view.public.seats]
    for event in view.log:
        gaps, (scout, show) = odds[event.seat], parts(event.move)
        if scout:
            gaps[scout.to : scout.to + 1] = SCOUTED, SCOUTED
        if show:
            gaps[show.start : show.start + show.count + 1] = [CLOSED_UP[min(show.count, 3) - 1]]
    return odds


def _deal(view: View, odds: list[list[int]], faces: list[Card], random: Random) -> Hands:
    """`faces` has each unseen card both ways up, side by side."""
    hands = [list(seat.hand) for seat in view.public.seats]
    hands[view.seat] = list(view.hand)
    # Round the table, so that no hand is left with only the cards that fitted nowhere.
    hidden = [(at, seat) for seat, hand in enumerate(hands) for at, c in enumerate(hand) if not c]
    for at, seat in sorted(hidden):
        hand, weights = hands[seat], [1] * NUMBERS
        for beside, gap in ((at - 1, at), (at + 1, at + 1)):
            if 0 <= beside < len(hand) and (card := hand[beside]):
                for number in range(card.showing - 1, card.showing + 2):
                    weights[number] *= odds[seat][gap]
        # Only `random()` is the same on every Python.
        sums = list(accumulate([weights[face.showing] for face in faces]))
        pick = bisect(sums, random.random() * sums[-1])
        hand[at] = faces[pick]
        del faces[pick - pick % 2 : pick - pick % 2 + 2]
    return cast(Hands, tuple(map(tuple, hands)))
