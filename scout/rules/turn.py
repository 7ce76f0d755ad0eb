"""What the player to move may do. It takes only the public facts and their own hand."""

from functools import cache, lru_cache, partial

from scout.errors import IllegalMoveError, Reason
from scout.rules.cards import Cards, numbers
from scout.rules.moves import End, Event, Move, Scout, ScoutAndShow, Show, checked_parts
from scout.rules.public import Public
from scout.rules.sets import kind, sets_in, strength

# Listing moves is the engine's hot loop, and most of it would be building the same few tuples.
_show = lru_cache(maxsize=None)(Show)
_scout_and_show = partial(tuple.__new__, ScoutAndShow)  # skips a constructor written in Python


@cache
def _scouts(end: End, flip: bool, hand_size: int) -> tuple[Scout, ...]:
    return tuple(Scout(end, flip, to) for to in range(hand_size + 1))


def legal_shows(hand: Cards, table: Cards) -> list[Show]:
    to_beat = strength(numbers(table))
    return [_show(start, count) for start, count, _ in sets_in(numbers(hand), to_beat)]


def why_no_scout(public: Public) -> Reason | None:
    if not public.table:
        return Reason.EMPTY_TABLE
    if public.players == 2 and not public.seats[public.turn].chips:
        return Reason.NO_CHIP
    return None


def scoutable_ends(public: Public) -> tuple[End, ...]:
    if why_no_scout(public):
        return ()
    return ("left", "right") if len(public.table) > 1 else ("left",)


def legal_moves(public: Public, hand: Cards) -> list[Move]:
    """Every legal move once, those with the same result included."""
    if public.ending:
        return []
    moves: list[Move] = [*legal_shows(hand, public.table)]
    held = numbers(hand)
    for end in scoutable_ends(public):
        for flip in (False, True):
            scouts = _scouts(end, flip, len(hand))
            moves += scouts
            if public.seats[public.turn].scout_and_show:
                number = scouts[0].card(public.table).showing
                to_beat = strength(numbers(scouts[0].rest(public.table)))
                moves += [
                    _scout_and_show((scout, _show(start, count)))
                    for scout in scouts
                    for start, count, _ in sets_in(scout.insert(held, number), to_beat)
                ]
    return moves


def check_scout(public: Public, scout: Scout, with_show: bool) -> None:
    mover = public.seats[public.turn]
    if with_show and not mover.scout_and_show:
        raise IllegalMoveError(Reason.NO_SCOUT_AND_SHOW)
    if reason := why_no_scout(public):
        raise IllegalMoveError(reason)
    if scout.end not in ("left", "right"):
        raise IllegalMoveError(Reason.NO_SUCH_END)
    if not 0 <= scout.to <= len(mover.hand):
        raise IllegalMoveError(Reason.NO_SUCH_GAP)


def check_show(show: Show, hand_size: int, shown: Cards, table: Cards) -> None:
    if show.count < 1 or not 0 <= show.start <= hand_size - show.count:
        raise IllegalMoveError(Reason.NOT_IN_HAND)
    if not kind(numbers(shown)):
        raise IllegalMoveError(Reason.NOT_A_SET)
    if strength(numbers(shown)) <= strength(numbers(table)):
        raise IllegalMoveError(Reason.TOO_WEAK)


def take_turn(public: Public, hand: Cards, move: Move) -> tuple[Public, Cards, Event]:
    """Check a move and play it: the public facts and the mover's hand after it, and its event."""
    if public.ending:
        raise IllegalMoveError(Reason.ROUND_OVER)
    scout, show = checked_parts(move)
    table = public.table
    shown: Cards = ()
    if scout:
        check_scout(public, scout, with_show=show is not None)
        hand, table = scout.insert(hand, scout.card(table)), scout.rest(table)
    if show:
        shown = show.cards(hand)
        check_show(show, len(hand), shown, table)
        hand = show.rest(hand)
    public, event = public.after(move, shown)
    return public, hand, event


def end_if_stuck(public: Public, hand: Cards) -> Public:
    """With two players, the round ends if the one to move, with `hand`, has no chip and no show."""
    if public.ending or why_no_scout(public) is not Reason.NO_CHIP:
        return public
    return public if legal_shows(hand, public.table) else public._replace(ending="unbeaten")
