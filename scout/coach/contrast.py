"""The ideas that truly tell two decisions apart, under the cause that each belongs to.

They come from the rules, and from the chances that play-outs found if there were any.
"""

from collections.abc import Iterator
from enum import Enum, auto

from scout.coach import ending_ideas, hand_ideas
from scout.coach.chances import Chances, clearest_first
from scout.coach.explanation import Consequence, Explanation, Idea
from scout.coach.reasons import Effects, effects
from scout.rules.cards import numbers, turn_over
from scout.rules.moves import Decision, Move
from scout.rules.sets import strength
from scout.rules.view import View

USUAL = 0.6  # a set that is beaten this often is an easy catch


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
    if decided := ending_ideas.of_the_game(one, other):
        return {Cause.ENDING: [decided]}
    found = {Cause.ENDING: list(ending_ideas.of_the_round(one, other, chances))}
    if one.final_score is not None or other.final_score is not None:
        return found
    return found | {
        Cause.CAPTURES: list(_captures(one, other)),
        Cause.SPARE: list(_spare(one, other, chances)),
        Cause.HAND: [_with_its_use(each, chances) for each in hand_ideas.of_moves(one, other)],
        Cause.TABLE: clearest_first(_table(one, other, chances)),
    }


def _captures(better: Effects, worse: Effects) -> Iterator[Explanation]:
    if better.captured <= worse.captured:
        return
    if worse.shown:
        yield Explanation(Idea.CAPTURE_ALL)
    elif better.after.public.players > 2:
        idea = Idea.SCOUT_AND_SHOW_NOW if better.spare < worse.spare else Idea.SHOW_NOW
        yield Explanation(idea, better.shown, amount=better.captured)


def _spare(better: Effects, worse: Effects, chances: Chances) -> Iterator[Explanation]:
    if better.spare <= worse.spare:
        return
    if better.after.public.players > 2:
        yield Explanation(Idea.SAVE_SCOUT_AND_SHOW)
    elif worse.spare:
        yield Explanation(Idea.SAVE_CHIPS)
    else:
        yield Explanation(Idea.KEEP_A_CHIP, odds=chances.lowered(Consequence.CAUGHT))


def _table(better: Effects, worse: Effects, chances: Chances) -> Iterator[Explanation]:
    one, other = numbers(better.after.public.table), numbers(worse.after.public.table)
    harder, shows = strength(one) > strength(other), chances.lowered(Consequence.NEXT_SHOWS)
    if harder and better.shown and other:
        yield Explanation(Idea.SHOW_STRONGER, one, other, odds=shows)
    elif harder and not worse.shown:
        yield Explanation(Idea.LEAVE_HARDER, one, other, odds=shows)
    beaten = chances.likely(Consequence.NEXT_SHOWS, USUAL)
    if beaten and len(worse.shown) > len(better.shown):
        yield Explanation(Idea.DO_NOT_OFFER, worse.shown, odds=beaten)
    if other and (odds := chances.lowered(Consequence.NEXT_BUILDS)):
        yield Explanation(Idea.DO_NOT_FEED, other, odds=odds)
    if 0 < strength(one) < strength(other) and (odds := chances.raised(Consequence.CAN_SHOW)):
        yield Explanation(Idea.LEAVE_BEATABLE, one, odds=odds)


def _with_its_use(found: Explanation, chances: Chances) -> Explanation:
    """What a stronger set is good for, if the play-outs show it."""
    odds = chances.raised(Consequence.CAN_SHOW) or chances.raised(Consequence.OUTDOES_NEXT)
    return found._replace(odds=odds) if found.idea in hand_ideas.STRONGER_SETS else found
