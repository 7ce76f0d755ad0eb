"""The ideas that truly tell two decisions apart, under the cause that each belongs to.

They come from the rules, and from the chances that play-outs found if there were any.
"""

from collections.abc import Iterator
from enum import Enum, auto

from scout.coach import hand_ideas
from scout.coach.chances import Chances, difference
from scout.coach.explanation import Consequence, Explanation, Idea
from scout.coach.reasons import Effects, effects
from scout.rules.cards import numbers, turn_over
from scout.rules.moves import Decision, Move
from scout.rules.sets import strength
from scout.rules.view import View

CLEAR_AT_THE_END = 0.1  # so much hangs on the round's end that a smaller one is worth telling
LOOMING = 0.3  # the chance of the round's end that a player should act on
USUAL = 0.6


class Cause(Enum):
    """The parts into which the difference between two decisions is split."""

    ENDING = auto()  # all of it, where the round ends within the lap or only one lets us go out
    CAPTURES = auto()
    SPARE = auto()  # the Scout & Show that is left or, with two players, the chips
    HAND = auto()
    TABLE = auto()  # the rest: what the others do with what is left on the table


def contrast(view: View, better: Decision, worse: Decision) -> Explanation:
    """At once, from the rules alone. It is true, but need not be what matters most."""
    if isinstance(better, bool) or isinstance(worse, bool):
        found = between_flips(view, better is True, Chances())
    else:
        by_cause = between_turns(view, (better,), (worse,), Chances())
        found = [each for ideas in by_cause.values() for each in ideas]
    return found[0] if found else Explanation(Idea.NOTHING)


def between_flips(view: View, flip: bool, chances: Chances) -> list[Explanation]:
    kept, flipped = numbers(view.hand), numbers(turn_over(view.hand))
    found = hand_ideas.of_flips(*((flipped, kept) if flip else (kept, flipped)))
    return [_with_its_use(each, chances) for each in found]


def between_turns(
    view: View, better: tuple[Move, ...], worse: tuple[Move, ...], chances: Chances
) -> dict[Cause, list[Explanation]]:
    """Each cause's ideas, the most telling first."""
    one, other = effects(view, *better), effects(view, *worse)
    if one.winners or other.winners:
        if view.seat in one.winners and view.seat not in other.winners:
            return {Cause.ENDING: [Explanation(Idea.WIN_NOW)]}
        if other.winners and view.seat not in other.winners and not one.winners:
            return {Cause.ENDING: [Explanation(Idea.DO_NOT_LOSE_NOW)]}
    found = {Cause.ENDING: list(_ending(one, other, chances))}
    if one.final_score is not None or other.final_score is not None:
        return found
    return found | {
        Cause.CAPTURES: list(_captures(one, other)),
        Cause.SPARE: list(_spare(one, other, chances)),
        Cause.HAND: [_with_its_use(each, chances) for each in hand_ideas.of_moves(one, other)],
        Cause.TABLE: list(_table(one, other, chances)),
    }


def _ending(one: Effects, other: Effects, chances: Chances) -> Iterator[Explanation]:
    held, caught = len(other.after.hand), chances.likely(Consequence.CAUGHT, LOOMING)
    if one.final_score is not None and other.final_score is not None:
        chances = Chances()  # nothing is left to chance
    ends_now = other.final_score is not None and not other.shown
    if _spares(one, other) < 0 and not _two_players(one) and (ends_now or caught):
        yield Explanation(Idea.SPEND, amount=held, odds=None if ends_now else caught)
    if odds := chances.raised(Consequence.WINS):
        yield Explanation(Idea.END_TO_WIN, odds=odds)
    if odds := chances.lowered(Consequence.LOSES):
        yield Explanation(Idea.PLAY_ON_TO_WIN, odds=odds)
    if other.after.hand and not one.after.hand:
        yield Explanation(Idea.GO_OUT)
    if other.final_score is not None and one.final_score is None:
        yield (
            Explanation(Idea.KEEP_ROUND_OPEN, amount=held)
            if ends_now
            else Explanation(Idea.DO_NOT_END_YET)
        )
    if one.final_score is not None and other.final_score is None:
        yield Explanation(Idea.LET_IT_END)
    yield from sorted(_likely_endings(one, other, chances), key=_how_clear, reverse=True)
    more = _score(one) - _score(other)
    over = one.final_score is not None and other.final_score is not None
    if more > 0 and (over or caught):
        yield Explanation(Idea.LAST_POINTS, amount=more, odds=None if over else caught)


def _likely_endings(one: Effects, other: Effects, chances: Chances) -> Iterator[Explanation]:
    hand, by = numbers(one.after.hand), CLEAR_AT_THE_END
    goes_out = chances.raised(Consequence.GOES_OUT, by)
    if goes_out and hand != numbers(other.after.hand):
        yield Explanation(Idea.PREPARE_TO_GO_OUT, hand, odds=goes_out)
    if odds := chances.raised(Consequence.UNBEATEN, by):
        yield Explanation(Idea.GO_UNBEATEN, one.shown, odds=odds)
    elif not goes_out and (odds := chances.lowered(Consequence.UNBEATEN, by)):
        yield Explanation(Idea.DO_NOT_END_YET, odds=odds._replace(better=None))
    if caught := chances.lowered(Consequence.CAUGHT, by):
        rival = chances.lowered(Consequence.RIVAL_GOES_OUT, USUAL * difference(caught))
        if rival:
            yield Explanation(Idea.STOP_RIVAL, odds=rival)
        elif _two_players(one) and _spare_left(one) and not _spare_left(other):
            yield Explanation(Idea.KEEP_A_CHIP, odds=caught)
        else:
            yield Explanation(Idea.KEEP_ROUND_OPEN, amount=len(other.after.hand), odds=caught)
    if odds := chances.raised(Consequence.CAUGHT):
        yield Explanation(Idea.LET_IT_END, odds=odds)


def _how_clear(found: Explanation) -> float:
    return difference(found.odds)


def _captures(one: Effects, other: Effects) -> Iterator[Explanation]:
    if one.captured <= other.captured:
        return
    if other.shown:
        yield Explanation(Idea.CAPTURE_ALL)
    elif not _two_players(one):
        idea = Idea.SCOUT_AND_SHOW_NOW if _spares(one, other) < 0 else Idea.SHOW_NOW
        yield Explanation(idea, one.shown, amount=one.captured)


def _spare(one: Effects, other: Effects, chances: Chances) -> Iterator[Explanation]:
    if _spares(one, other) <= 0:
        return
    if not _two_players(one):
        yield Explanation(Idea.SAVE_SCOUT_AND_SHOW)
    elif _spare_left(other):
        yield Explanation(Idea.SAVE_CHIPS)
    else:
        yield Explanation(Idea.KEEP_A_CHIP, odds=chances.lowered(Consequence.CAUGHT))


def _table(one: Effects, other: Effects, chances: Chances) -> Iterator[Explanation]:
    table, other_table = numbers(one.after.public.table), numbers(other.after.public.table)
    harder, shows = strength(table) > strength(other_table), chances.lowered(Consequence.NEXT_SHOWS)
    found = []
    if harder and one.shown and other_table:
        found.append(Explanation(Idea.SHOW_STRONGER, table, other_table, odds=shows))
    elif harder and not other.shown:
        found.append(Explanation(Idea.LEAVE_HARDER, table, other_table, odds=shows))
    if len(other.shown) > len(one.shown) and (
        odds := chances.likely(Consequence.NEXT_SHOWS, USUAL)
    ):
        found.append(Explanation(Idea.DO_NOT_OFFER, other.shown, odds=odds))
    if other_table and (odds := chances.lowered(Consequence.NEXT_BUILDS)):
        found.append(Explanation(Idea.DO_NOT_FEED, other_table, odds=odds))
    if (
        table
        and strength(table) < strength(other_table)
        and (odds := chances.raised(Consequence.CAN_SHOW))
    ):
        found.append(Explanation(Idea.LEAVE_BEATABLE, table, odds=odds))
    yield from sorted(found, key=_how_clear, reverse=True)


def _with_its_use(found: Explanation, chances: Chances) -> Explanation:
    """What the better hand is good for, if the play-outs show it."""
    odds = chances.raised(Consequence.CAN_SHOW) or chances.raised(Consequence.OUTDOES_NEXT)
    is_a_set = found.idea in hand_ideas.STRONGER_SETS
    return found._replace(odds=odds) if is_a_set else found


def _two_players(does: Effects) -> bool:
    return does.after.public.players == 2


def _spare_left(does: Effects) -> int:
    seat = does.after.public.seats[does.after.seat]
    return seat.chips if _two_players(does) else seat.scout_and_show


def _spares(one: Effects, other: Effects) -> int:
    """How many more chips, or Scout & Shows, the one leaves than the other."""
    return _spare_left(one) - _spare_left(other)


def _score(does: Effects) -> int:
    return does.after.public.scores()[does.after.seat]
