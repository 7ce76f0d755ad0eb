"""The strongest player: a fully trained network that plays for the game, and looks ahead."""

from random import Random

from scout.bots.evaluation import flip_points
from scout.bots.lookahead import Turn, Work, after_replies, guess_hands
from scout.bots.shortlist import Forecast
from scout.bots.stakes import worth
from scout.cards import numbers
from scout.moves import Move, Scout
from scout.view import View

BEAM = (4, 2, 1)  # with two players, how many first, second and third scouts are followed up
CLOSE = 0.5  # points; a turn that is further behind the best is not worth a second look
RIVALS = 3  # turns that get one
BUDGET = 36_000  # of `Work`
GUESSES = 12  # at the hidden hands, at most
TRUST = 20  # the network's own forecast counts as much as this many guesses


def flip(view: View, random: Random) -> bool:
    points = flip_points(view, "master")
    return points[True] > points[False]


def move(view: View, random: Random) -> Move:
    work = Work()
    rivals = _rivals(view, _turns(view, BEAM, work))
    totals = {turn: TRUST * worth(view, forecast) for turn, forecast in rivals.items()}
    cost = work.done * len(rivals)  # of a guess; an estimate, until one has been made
    for _ in range(GUESSES):
        before = work.done
        if len(rivals) == 1 or before + cost > BUDGET:
            break
        hands = guess_hands(view, random)
        for turn in rivals:
            totals[turn] += worth(view, after_replies(view, hands, turn, work))
        cost = work.done - before
    return max(totals, key=totals.__getitem__)[0]


def _turns(view: View, beam: tuple[int, ...], work: Work) -> dict[Turn, Forecast]:
    """Whole turns. With two players a scouter moves again, so its best scouts are followed up."""
    rated = work.candidates(view)
    if view.public.players > 2:
        return {(move,): forecast for move, forecast in rated.items()}
    turns: dict[Turn, Forecast] = {(m,): f for m, f in rated.items() if not isinstance(m, Scout)}
    scouts = [move for move in rated if isinstance(move, Scout)]
    scouts.sort(key=lambda scout: -worth(view, rated[scout]))
    for scout in scouts[: beam[0] if beam and work.done < BUDGET else 1]:
        after = view.after(scout)
        if after.public.ending:
            turns[scout,] = rated[scout]
        else:
            turns |= {(scout, *rest): f for rest, f in _turns(after, beam[1:], work).items()}
    return turns


def _rivals(view: View, turns: dict[Turn, Forecast]) -> dict[Turn, Forecast]:
    """The best few turns. Looking ahead cannot tell apart two places for a scouted card."""
    ranked = sorted(turns, key=lambda turn: -worth(view, turns[turn]))
    best = worth(view, turns[ranked[0]])
    kinds: dict[object, Turn] = {}
    for turn in ranked:
        lead, *rest = turns[turn]
        if len(kinds) == RIVALS or worth(view, [lead + CLOSE, *rest]) < best:
            break
        after = view
        for step in turn:
            after = after.after(step)
        kinds.setdefault((numbers(after.public.table), len(after.hand)), turn)
    return {turn: turns[turn] for turn in kinds.values()}
