"""Why one decision is better than another, in one sentence that is true of the position."""

from typing import assert_never

from scout.coach.contrast import Point, contrast
from scout.rules.cards import Numbers
from scout.rules.moves import Decision
from scout.rules.view import View
from web.words.names import points, row
from web.words.text import _


def why_better(view: View, better: Decision, worse: Decision) -> str:
    """It calls `worse` "this move". Both must be legal."""
    point, one, other = contrast(view, better, worse)
    sentence = _of_flips(point) if isinstance(better, bool) else _of_moves(point)
    return sentence.format(better=_told(one), worse=_told(other))


def _told(fact: int | Numbers) -> str:
    return points(fact) if isinstance(fact, int) else row(fact) if fact else "–"


def _of_flips(point: Point) -> str:
    if point is Point.SHOWS_LEFT:
        return _("Shows needed to empty the hand: {better} the better way up, {worse} this way.")
    if point is Point.BEST_SET:
        return _("The better way up, the best set is {better}; this way, only {worse}.")
    return _("Taken as a whole, {better} rates better than {worse}.")


def _of_moves(point: Point) -> str:
    match point:
        case Point.WINS_GAME:
            return _("The better move wins the game at once.")
        case Point.LOSES_GAME:
            return _("This move ends the game as a loss. The better one keeps it open.")
        case Point.FINAL_LEAD:
            return _("Both end the round: the better move with a lead of {better}, not {worse}.")
        case Point.ENDS_ROUND:
            return _("The better move ends the round at once, with a score of {better}.")
        case Point.ENDS_TOO_SOON:
            return _("This move ends the round with a score of {worse}. The better one plays on.")
        case Point.BUILDS:
            return _("The better move builds {better} with the scouted card.")
        case Point.JOINS:
            return _("The better move brings {better} together.")
        case Point.BREAKS:
            return _("This move breaks up {worse}. The better one does not.")
        case Point.SPENDS_SCOUT_AND_SHOW:
            return _("This move spends Scout & Show. The better one saves it.")
        case Point.CAPTURES:
            return _("The better move captures more cards: {better} instead of {worse}.")
        case Point.SHOWS_LEFT:
            return _("After the better move, fewer shows empty the hand: {better}, not {worse}.")
        case Point.CARDS_LEFT:
            return _("The better move leaves fewer cards in the hand: {better}, not {worse}.")
        case Point.BEST_SET:
            return _("After the better move, the best set in hand is {better}, not {worse}.")
        case Point.HARDER_TABLE:
            return _("The better move shows {better}, which is harder to beat than {worse}.")
        case Point.EASIER_TABLE:
            return _("The better move leaves {better}, which is easier to beat than {worse}.")
        case Point.TABLE:
            return _("The better move leaves {better} on the table, not {worse}.")
        case Point.HAND:
            return _("The better move leaves the hand {better}, which rates higher than {worse}.")
        case _:
            assert_never(point)
