"""What a move does for a player, as facts from which a screen can word a reason."""

from functools import reduce
from typing import NamedTuple

from scout.rules import standings
from scout.rules.cards import Cards, Numbers, numbers
from scout.rules.moves import Move, parts
from scout.rules.plan import fewest_shows
from scout.rules.sets import maximal_sets, sets_in, strength
from scout.rules.turn import legal_shows
from scout.rules.view import View


class Shape(NamedTuple):
    shows: int  # the fewest that would empty the hand
    best: Numbers  # its strongest set


class Effects(NamedTuple):
    """A set that is named has two cards or more; () stands for none."""

    after: View
    final_score: int | None  # the player's, if the move ends the round
    winners: tuple[int, ...]  # if it ends the game
    could_show: bool
    shown: Numbers  # this one may be a single card
    captured: int
    spare: int  # Scout & Shows left or, with two players, chips
    built: Numbers  # a new set with a scouted card in it, shown at once or left in the hand
    joined: Numbers  # a new set that closes up where the shown cards were
    kept: Numbers  # the hand's best set, if it could have been shown and is still whole
    broken: Numbers  # the strongest set that is neither shown whole nor left whole


def shape(hand: Cards) -> Shape:
    return Shape(fewest_shows(numbers(hand)), numbers(_strongest(_sets(hand))))


def effects(view: View, *moves: Move) -> Effects:
    """Of one move or, with two players, of a turn's scouts and its show."""
    after = reduce(View.after, moves, view)
    event, show = after.log[-1], parts(moves[-1])[1]
    seat = after.public.seats[view.seat]
    scouted = {each.scouted for each in after.log[len(view.log) :]}
    held = [cards for cards in _sets(view.hand) if len(cards) > 1]
    left = _sets(after.hand)
    new = [cards for cards in (event.shown, *left) if _is_gain(cards, view.hand)]
    seam = set(after.hand[show.start - 1 : show.start + 1]) if show and show.start else set()
    best = _strongest(held)
    showable = strength(numbers(best)) > strength(numbers(view.public.table))
    return Effects(
        after=after,
        final_score=after.public.scores()[view.seat] if after.public.ending else None,
        winners=game_winners(after),
        could_show=bool(legal_shows(view.hand, view.public.table)),
        shown=numbers(event.shown),
        captured=len(event.captured),
        spare=seat.chips if view.public.players == 2 else int(seat.scout_and_show),
        built=numbers(_strongest([cards for cards in new if scouted & set(cards)])),
        joined=numbers(_strongest([cards for cards in new if len(seam & set(cards)) == 2])),
        kept=numbers(best) if showable and _survives(best, left) else (),
        broken=numbers(_strongest([c for c in held if not _survives(c, [event.shown, *left])])),
    )


def game_winners(view: View) -> tuple[int, ...]:
    """Empty until the last round is over."""
    players = view.public.players
    if not view.public.ending or view.round < players - 1:
        return ()
    return standings.winners(standings.totals([view.totals, view.public.scores()], players))


def _sets(hand: Cards) -> list[Cards]:
    return [hand[start : start + count] for start, count, _ in maximal_sets(numbers(hand))]


def _strongest(sets: list[Cards]) -> Cards:
    return max(sets, key=lambda cards: strength(numbers(cards)), default=())


def _survives(cards: Cards, sets: list[Cards]) -> bool:
    return any(set(cards) <= set(other) for other in sets)


def _is_gain(cards: Cards, hand: Cards) -> bool:
    """Whether a set is new to the hand, and stronger than each one that gave it a card."""
    made = numbers(cards)
    for start, count, power in sets_in(numbers(hand), strength(made) - 1):
        old = hand[start : start + count]
        if power == strength(made) or set(old) & set(cards):
            return False
    return len(made) > 1
