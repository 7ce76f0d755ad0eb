"""What is certain about the end of the game, which no forecast may overrule.

It looks as far as the end of the seat's own turn: with two players, every scout and the show.
"""

from collections.abc import Iterator
from enum import IntEnum

from scout.bots.two_player_endings import can_get_stuck, last_shows, may_answer, scouted_out
from scout.rules.moves import Move
from scout.rules.public import Public
from scout.rules.standings import totals, winners
from scout.rules.view import View


class Prospect(IntEnum):
    LOST = 0
    OPEN = 1  # the game goes on, or ends in a shared win: the evaluator weighs those
    WON = 2


def prospect(view: View, move: Move) -> Prospect:
    """The most that the seat can be sure of after this legal move."""
    if not last_round(view):
        return Prospect.OPEN
    after = view.after(move)
    if after.public.ending or after.public.turn != view.seat:
        return _after_turn(view, after.public)
    return max(_ways_to_finish(after), default=Prospect.LOST)


def last_round(view: View) -> bool:
    return view.round == view.public.players - 1


def _ways_to_finish(view: View) -> Iterator[Prospect]:
    """For one of two players, who has scouted and moves again."""
    for public in last_shows(view):
        yield _after_turn(view, public)
    if public_at_end := scouted_out(view):
        ending = _result(view, public_at_end)
        if ending != Prospect.LOST and can_get_stuck(view):
            yield ending


def _after_turn(view: View, public: Public) -> Prospect:
    if not public.ending and public.players == 2 and not may_answer(view, public):
        public = public._replace(ending="unbeaten")
    return _result(view, public) if public.ending else Prospect.OPEN


def _result(view: View, public: Public) -> Prospect:
    best = winners(totals([view.totals, public.scores()], public.players))
    if view.seat not in best:
        return Prospect.LOST
    return Prospect.WON if len(best) == 1 else Prospect.OPEN
