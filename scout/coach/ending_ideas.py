"""The ways in which one move ends the round, or keeps it open, better than another."""

from collections.abc import Iterator

from scout.coach.chances import Chances, clearest_first, difference
from scout.coach.explanation import Consequence, Explanation, Idea, Odds
from scout.coach.reasons import Effects
from scout.rules.cards import numbers

CLEAR = 0.1  # so much hangs on the round's end that even this difference is worth telling
LOOMING = 0.3  # a chance of the round's end that a player should act on
BLAME = 0.6  # a rival who accounts for this share of a risk is named


def of_the_game(better: Effects, worse: Effects) -> Explanation | None:
    """A game that is won or lost at once outweighs all else."""
    seat = better.after.seat
    if seat in better.winners and seat not in worse.winners:
        return Explanation(Idea.WIN_NOW)
    if worse.winners and seat not in worse.winners and not better.winners:
        return Explanation(Idea.DO_NOT_LOSE_NOW)
    return None


def of_the_round(better: Effects, worse: Effects, chances: Chances) -> Iterator[Explanation]:
    """The most telling first."""
    ends, worse_ends = better.final_score is not None, worse.final_score is not None
    if ends and worse_ends:
        chances = Chances()  # nothing is left to chance
    scouted_out = worse_ends and not worse.shown
    looming = None if worse_ends else chances.likely(Consequence.CAUGHT, LOOMING)
    if _spends(better, worse) and (scouted_out or looming):
        yield Explanation(Idea.SPEND, amount=len(worse.after.hand), odds=looming)
    if odds := chances.raised(Consequence.WINS):
        yield Explanation(Idea.END_TO_WIN, odds=odds)
    if odds := chances.lowered(Consequence.LOSES):
        yield Explanation(Idea.PLAY_ON_TO_WIN, odds=odds)
    if worse.after.hand and not better.after.hand:
        yield Explanation(Idea.GO_OUT)
    elif ends and not worse_ends:
        yield Explanation(Idea.LET_IT_END)
    elif scouted_out and not ends:
        yield Explanation(Idea.KEEP_ROUND_OPEN, amount=len(worse.after.hand))
    elif worse_ends and not ends:
        yield Explanation(Idea.DO_NOT_END_YET)
    yield from clearest_first(_by_the_next_turn(better, worse, chances))
    more = _score(better) - _score(worse)
    if more > 0 and (looming or (ends and worse_ends)):
        yield Explanation(Idea.LAST_POINTS, amount=more, odds=looming)


def _by_the_next_turn(better: Effects, worse: Effects, chances: Chances) -> Iterator[Explanation]:
    hand, goes_out = numbers(better.after.hand), chances.raised(Consequence.GOES_OUT, CLEAR)
    if goes_out and hand != numbers(worse.after.hand):
        yield Explanation(Idea.PREPARE_TO_GO_OUT, hand, odds=goes_out)
    if odds := chances.raised(Consequence.UNBEATEN, CLEAR):
        yield Explanation(Idea.GO_UNBEATEN, better.shown, odds=odds)
    elif not goes_out and (odds := chances.lowered(Consequence.UNBEATEN, CLEAR)):
        yield Explanation(Idea.DO_NOT_END_YET, odds=odds._replace(better=None))
    if odds := chances.lowered(Consequence.CAUGHT, CLEAR):
        yield _not_caught(better, worse, odds, chances)
    elif odds := chances.raised(Consequence.CAUGHT):
        yield Explanation(Idea.LET_IT_END, odds=odds)


def _not_caught(better: Effects, worse: Effects, odds: Odds, chances: Chances) -> Explanation:
    if rival := chances.lowered(Consequence.RIVAL_GOES_OUT, BLAME * difference(odds)):
        return Explanation(Idea.STOP_RIVAL, odds=rival)
    if better.after.public.players == 2 and better.spare and not worse.spare:
        return Explanation(Idea.KEEP_A_CHIP, odds=odds)
    idea = Idea.SPEND if _spends(better, worse) else Idea.KEEP_ROUND_OPEN
    return Explanation(idea, amount=len(worse.after.hand), odds=odds)


def _spends(better: Effects, worse: Effects) -> bool:
    """Whether only the better move is a Scout & Show."""
    return better.after.public.players > 2 and better.spare < worse.spare


def _score(does: Effects) -> int:
    return does.after.public.scores()[does.after.seat]
