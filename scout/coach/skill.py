"""Skill apart from luck: the mean loss of a game's decisions, on a scale set by the bots."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from scout.levels import LEVELS
from scout.rules.moves import Decision, ScoutAndShow, Show
from scout.rules.view import View

STEP = 25  # of skill from one level to the next: Easy plays at 25, and Master at 100
TOP = STEP * len(LEVELS)
# Each level's mean loss, by the number of players. `python -m tools.coach.levels` measures them.
MEAN_LOSS = {
    2: (0.71, 0.31, 0.16, 0.02),
    3: (0.68, 0.33, 0.22, 0.02),
    4: (0.62, 0.2, 0.12, 0.02),
    5: (0.56, 0.17, 0.07, 0.02),
}
SCATTER = 14  # how far one game's skill usually strays from its player's; the same script says
RECENT = 10  # games that make the current form
ENOUGH = 5  # games; with fewer, the form may well be a whole rank out


class Rank(IntEnum):
    """The skill at which each begins. Each level has a rank of its own."""

    STAGEHAND = 0
    APPRENTICE = 20
    JUGGLER = 40
    TRAPEZE_ARTIST = 60
    HEADLINER = 80
    RINGMASTER = 95


class Kind(IntEnum):
    """What a decision got wrong. Ratings are stored in this order."""

    FLIP = 0
    ENDING = 1  # whether to end the round
    SCOUT_AND_SHOW = 2  # whether to spend it, and how
    SHOW_OR_SCOUT = 3
    WHICH_SHOW = 4
    WHICH_SCOUT = 5


class Rating(NamedTuple):
    skill: int  # from 0 to TOP
    luck: float  # the points by which the seat's hands were better, as dealt, than the others' mean
    decisions: int  # those that were not forced
    losses: tuple[float, ...]  # the points lost to each Kind


class Form(NamedTuple):
    skill: float
    margin: float  # of a 95% interval


def kind(view: View, best: Decision, played: Decision) -> Kind:
    if isinstance(best, bool) or isinstance(played, bool):
        return Kind.FLIP
    if bool(view.after(best).public.ending) != bool(view.after(played).public.ending):
        return Kind.ENDING
    if isinstance(best, ScoutAndShow) or isinstance(played, ScoutAndShow):
        return Kind.SCOUT_AND_SHOW
    if type(best) is not type(played):
        return Kind.SHOW_OR_SCOUT
    return Kind.WHICH_SHOW if isinstance(best, Show) else Kind.WHICH_SCOUT


def skill(mean_loss: float, players: int) -> int:
    """Straight lines between the levels, and on down to 0 at twice Easy's loss."""
    marks = (2 * MEAN_LOSS[players][0], *MEAN_LOSS[players])
    shares = [(worse - mean_loss) / (worse - better) for worse, better in pairwise(marks)]
    return round(STEP * sum([min(max(share, 0), 1) for share in shares]))


def rank(figure: float) -> Rank:
    return max(each for each in Rank if each <= round(figure))


def next_rank(figure: float) -> Rank | None:
    return min((each for each in Rank if each > round(figure)), default=None)


def form(ratings: Sequence[Rating]) -> Form:
    """Over the last games of these, of which there must be one. A longer game counts for more."""
    recent = ratings[-RECENT:]
    weight = sum([rating.decisions for rating in recent])
    mean = sum([rating.skill * rating.decisions for rating in recent]) / weight
    # With few games, the usual scatter stands in for the player's own.
    squares = 2 * SCATTER**2 + sum([(rating.skill - mean) ** 2 for rating in recent])
    share = sum([rating.decisions**2 for rating in recent]) / weight**2
    return Form(mean, 2 * sqrt(squares / (len(recent) + 1) * share))


def weakest(ratings: Sequence[Rating]) -> tuple[Kind, float]:
    """The kind of decision that lost most in these games, and its points for each game."""
    lost = {each: sum([rating.losses[each] for rating in ratings]) for each in Kind}
    worst = max(lost, key=lost.__getitem__)
    return worst, lost[worst] / len(ratings)
