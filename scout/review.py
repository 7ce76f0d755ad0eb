"""Hints, verdicts, reasons and ratings. All play for the game, on what the player could know.

See docs/coach.md. `evaluator` is for scripts that have a faster one.
"""

from math import fsum

from scout.bots import choose_flip, choose_move
from scout.bots.evaluator import Evaluator, trained
from scout.coach.comparison import compare
from scout.coach.decisions import Verdict, decisions
from scout.coach.explaining import explanation
from scout.coach.explanation import Explanation
from scout.coach.skill import Kind, Rating, kind, skill
from scout.coach.weighing import Choice, best_choice, best_move, gap, second_look, spread, weigh
from scout.errors import MalformedError, boolean, expect
from scout.rules.game import Game
from scout.rules.moves import Decision, Move
from scout.rules.standings import lead
from scout.rules.view import View

# Fitted to play-outs, which `python -m tools.coach.calibrate` makes again.
SUSPECT = 0.6  # points; a wider gap gets a second look
TRUST = 0.85  # the share of a gap that is real, without one: the best of many forecasts flatters
LOOKS = (0.3, 0.6)  # with one, the shares of the first look and of the second
NOISE = 0.7  # points; a smaller loss is never called a mistake
DOUBT = 0.17  # nor is one under this share of the spread: an open round is harder to judge

WORST = 3.0  # points; what one decision can cost a rating
RATED = 60  # decisions in a round, at most; only a freak round has more


def hint(view: View, evaluator: Evaluator | None = None) -> Move:
    """The coach's move. It never passes up a sure win, nor ends the game as a loss needlessly."""
    expect(view, View, "a view").check_turn()
    return best_move(view, evaluator or trained())


def flip_hint(view: View, evaluator: Evaluator | None = None) -> bool:
    """Whether the coach would turn the hand over."""
    return best_choice(expect(view, View, "a view"), False, evaluator or trained()).decision is True


def judge(view: View, played: Decision, evaluator: Evaluator | None = None) -> Verdict:
    """Compares a move, or the choice to flip, with the hint. Following the hint loses nothing."""
    played, evaluator = _legal(view, played), evaluator or trained()
    best, made, loss = _first_look(view, played, evaluator)
    thrown = made.prospect < best.prospect
    if loss > TRUST * SUSPECT and not thrown and not isinstance(played, bool):
        looks = loss / TRUST, second_look(view, best, made, evaluator)
        loss = LOOKS[0] * looks[0] + LOOKS[1] * looks[1]
    if loss <= 0:
        best, loss = made, 0.0
    points = best.value.lead - loss
    return Verdict(
        best=best.decision,
        best_points=best.value.lead,
        played_points=points,
        loss=best.value.lead - points,
        mistake=thrown or loss > max(NOISE, DOUBT * spread(best, made)),
        best_chance=best.value.win,
        played_chance=made.value.win,
        edge=0.0 if loss else _edge(view, made, evaluator),
    )


def explain(
    view: View, better: Decision, worse: Decision, evaluator: Evaluator | None = None
) -> Explanation:
    """The idea behind most of the difference between two moves, or the two ways up."""
    better, worse, evaluator = _legal(view, better), _legal(view, worse), evaluator or trained()
    if isinstance(better, bool) != isinstance(worse, bool):
        raise MalformedError("a move cannot be compared with a flip")
    return explanation(compare(view, better, worse, evaluator), evaluator)


def rate(game: Game, seat: int, evaluator: Evaluator | None = None) -> Rating:
    """The seat's skill and luck in the finished rounds. To be quick, it takes no second look."""
    rounds = [game.through(number) for number in range(len(expect(game, Game, "a game").scores()))]
    if not rounds:
        raise MalformedError("no round of the game is finished")
    game.round.check_seat(seat)
    evaluator = evaluator or trained()
    losses, count = [0.0] * len(Kind), 0
    for played_round in rounds:
        made = decisions(played_round, seat)
        for view, played in made[:: 1 + len(made) // RATED]:
            if isinstance(played, bool) or len(view.legal_moves()) > 1:
                best, chosen, loss = _first_look(view, played, evaluator)
                if chosen.prospect == best.prospect:
                    # Either measure errs by itself, so a rating counts only what both find.
                    loss = min(loss, max(TRUST * (best.value.lead - chosen.value.lead), 0.0))
                losses[kind(view, best.decision, played)] += min(loss, WORST)
                count += 1
    luck = fsum([_luck(played_round, seat, evaluator) for played_round in rounds])
    figure = skill(fsum(losses) / count, game.players)
    return Rating(figure, round(luck, 1), count, tuple([round(loss, 1) for loss in losses]))


def _legal(view: View, decision: Decision) -> Decision:
    expect(view, View, "a view")
    if not isinstance(decision, tuple):
        return boolean(decision, "a decision that is no move")
    view.after(decision)  # refuses an illegal move
    return decision


def _first_look(view: View, played: Decision, evaluator: Evaluator) -> tuple[Choice, Choice, float]:
    """The best choice, the one made, and the loss."""
    best = best_choice(view, played, evaluator)
    made = best if played == best.decision else weigh(view, played, evaluator)
    least = NOISE if made.prospect < best.prospect else 0.0  # to throw a game away is never free
    return best, made, max(TRUST * gap(view, best, made), least)


def _edge(view: View, made: Choice, evaluator: Evaluator) -> float:
    """What it gains over `medium`, which plays by rule of thumb."""
    choose = choose_flip if isinstance(made.decision, bool) else choose_move
    plain = weigh(view, choose("medium", view, 0), evaluator)
    return max(TRUST * gap(view, made, plain), 0.0)


def _luck(game: Game, seat: int, evaluator: Evaluator) -> float:
    """Each hand of the current round is worth what its holder could expect, the better way up."""
    dealt = [decisions(game, each)[0][0] for each in range(game.players)]
    return lead([best_choice(view, False, evaluator).value.lead for view in dealt], seat)
