"""What a move or a flip does for a player, as facts from which a screen can word a reason."""

from typing import NamedTuple

from scout.rules.cards import Cards, Numbers, numbers
from scout.rules.moves import Move, parts
from scout.rules.plan import fewest_shows
from scout.rules.sets import maximal_sets
from scout.rules.turn import legal_shows
from scout.rules.view import View


class Shape(NamedTuple):
    shows: int  # the fewest that would empty the hand
    best: Numbers  # its strongest set


class Effects(NamedTuple):
    final_score: int | None  # the player's, if the move ends the round
    could_show: bool
    captured: int
    built: Numbers  # the set that the scouted card makes or lengthens
    joined: Numbers  # the set that closes up where the shown cards were
    kept: Numbers  # the best set in the hand, if it has two or more cards and is still there
    shows_before: int
    shows_after: int


def shape(hand: Cards) -> Shape:
    held = numbers(hand)
    start, count, _ = max(maximal_sets(held), key=lambda found: found[2])
    return Shape(fewest_shows(held), held[start : start + count])


def set_around(hand: Numbers, first: int, last: int) -> Numbers:
    """The strongest set of two or more cards that covers these places, if there is one."""
    covering = [
        (power, hand[start : start + count])
        for start, count, power in maximal_sets(hand)
        if count > 1 and start <= first and last < start + count
    ]
    return max(covering)[1] if covering else ()


def effects(view: View, move: Move) -> Effects:
    scout, show = parts(move)
    after = view.after(move)
    held, left = numbers(view.hand), numbers(after.hand)
    built: Numbers = ()
    if scout:
        with_card = scout.insert(held, scout.card(view.public.table).showing)
        built = set_around(with_card, scout.to, scout.to)
    before = shape(view.hand)
    still_held = bool(left) and shape(after.hand).best == before.best
    return Effects(
        final_score=after.public.scores()[view.seat] if after.public.ending else None,
        could_show=bool(legal_shows(view.hand, view.public.table)),
        captured=len(after.log[-1].captured),
        built=built,
        joined=set_around(left, show.start - 1, show.start) if show else (),
        kept=before.best if still_held and len(before.best) > 1 else (),
        shows_before=before.shows,
        shows_after=fewest_shows(left),
    )
