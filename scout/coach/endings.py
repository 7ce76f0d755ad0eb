"""The ways in which a round may end before a seat's next turn, from what that seat knows."""

from scout.rules.cards import Card, Cards, numbers
from scout.rules.moves import parts
from scout.rules.public import Public
from scout.rules.sets import strength
from scout.rules.turn import legal_moves

HIGHEST = 10
FEW = 3  # any hand might be one long set, but with more unseen cards than this it very rarely is


def scouts_to_end(public: Public) -> tuple[int, ...]:
    """The seats, in turn, whose scouts would leave the set unbeaten. Empty if it is too short."""
    if public.players == 2 or public.owner is None:
        return ()
    seats = _in_turn(public)[: (public.owner - public.turn) % public.players]
    return seats if len(seats) <= len(public.table) else ()


def can_go_out(public: Public, hand: Cards) -> bool:
    """Whether the seat to move, which holds `hand`, has a move that empties it."""
    if len(hand) > HIGHEST:
        return False
    moves = map(parts, legal_moves(public, hand))
    return any(show and show.count == len(hand) + bool(scout) for scout, show in moves)


def may_go_out(public: Public, seat: int) -> tuple[int, ...]:
    """The others who move before `seat` next does, and whose last few cards may be a good set."""
    order = _in_turn(public)
    ahead = order[: order.index(seat)] or order[1:]
    return tuple(other for other in ahead if _may_go_out(public, other, order.index(other)))


def _in_turn(public: Public) -> tuple[int, ...]:
    return tuple((public.turn + step) % public.players for step in range(public.players))


def _may_go_out(public: Public, seat: int, moves_before: int) -> bool:
    held, table = public.seats[seat], numbers(public.table)
    if held.hand.count(None) > FEW:
        return False
    own_scouts = held.chips if public.players == 2 else int(held.scout_and_show)
    scouts = moves_before
    if public.players == 2:
        scouts *= public.seats[public.turn].chips
    left = max(len(table) - scouts - own_scouts, 0)
    weakest = min(strength(table[at : at + left]) for at in range(len(table) - left + 1))
    sizes = range(len(held.hand), len(held.hand) + own_scouts + 1)
    return any(
        strength(shown) > weakest and _may_be_within(held.hand, shown)
        for size in sizes
        for shown in _sets_of(size)
    )


def _sets_of(size: int) -> list[tuple[int, ...]]:
    return [
        tuple(first + step * at for at in range(size))
        for first in range(1, HIGHEST + 1)
        for step in (-1, 0, 1)
        if 1 <= first + step * (size - 1) <= HIGHEST
    ]


def _may_be_within(hand: tuple[Card | None, ...], shown: tuple[int, ...]) -> bool:
    """Whether the hand may be these numbers in order, with scouted cards making up the rest."""
    rest = iter(shown)
    return all(any(card is None or card.showing == n for n in rest) for card in hand)
