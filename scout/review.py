"""What a decision cost, judged only on what the player could know when they made it."""

from scout.bots import choose_flip, choose_move
from scout.bots.evaluation import flip_points
from scout.bots.evaluator import trained
from scout.coach.decisions import Verdict
from scout.rules.moves import Decision
from scout.rules.view import View

NOISE = 1.0  # points; `python -m tools.train.calibrate` checks it against playouts


def judge(view: View, played: Decision) -> Verdict:
    """Compares a move, or the choice to flip, with the hint. Following the hint loses nothing."""
    best: Decision
    if isinstance(played, bool):
        best, flips = choose_flip("hard", view, 0), flip_points(view)
        best_points, played_points = flips[best], flips[played]
    else:
        view.after(played)  # refuses an illegal move
        best = choose_move("hard", view, 0)
        rated = trained("hard").rate(view, [best, played])
        best_points, played_points = rated[best].lead, rated[played].lead
    if played_points >= best_points:
        best, best_points = played, played_points
    loss = best_points - played_points
    return Verdict(best, best_points, played_points, loss, loss > NOISE)
