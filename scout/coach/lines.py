"""Choosing the play-out that shows an idea best, and cutting it where the point is made."""

from collections.abc import Iterable, Iterator
from statistics import median

from scout.bots.evaluator import Evaluator
from scout.coach.comparison import Comparison, Trial
from scout.coach.consequences import builds
from scout.coach.explanation import Explanation, Idea, Punishment, TypicalLine
from scout.coach.hand_ideas import STRONGER_SETS
from scout.coach.playout import Lap, Playouts
from scout.coach.reasons import game_winners
from scout.rules.cards import Numbers, numbers
from scout.rules.moves import Move, ScoutAndShow
from scout.rules.position import Position
from scout.rules.public import Public
from scout.rules.sets import strength
from scout.rules.standings import lead
from scout.rules.turn import legal_moves, legal_shows
from scout.rules.view import View

BUDGET = 30_000  # of `effort`, for playing on past the laps

_BY_A_RIVAL = Punishment.RIVAL_SHOWS, Punishment.RIVAL_BUILDS
_AT_OUR_TURN = Punishment.NO_ANSWER, Punishment.NO_SCOUT_AND_SHOW
_MISSED_SETS = *STRONGER_SETS, Idea.PREPARE_TO_JOIN, Idea.FLIP_TO_JOIN
_MISSED_CAPTURES = Idea.SHOW_NOW, Idea.SCOUT_AND_SHOW_NOW
_PUNISHMENTS = {
    **dict.fromkeys((*_MISSED_SETS, Idea.LEAVE_BEATABLE), Punishment.NO_ANSWER),
    **dict.fromkeys(_MISSED_CAPTURES, Punishment.RIVAL_SHOWS),
    **dict.fromkeys((Idea.SHOW_STRONGER, Idea.DO_NOT_OFFER), Punishment.RIVAL_SHOWS),
    Idea.LEAVE_HARDER: Punishment.RIVAL_SHOWS,
    Idea.DO_NOT_FEED: Punishment.RIVAL_BUILDS,
    Idea.SAVE_SCOUT_AND_SHOW: Punishment.NO_SCOUT_AND_SHOW,
    **dict.fromkeys((Idea.WIN_NOW, Idea.DO_NOT_LOSE_NOW), Punishment.GAME_LOST),
    **dict.fromkeys((Idea.END_TO_WIN, Idea.PLAY_ON_TO_WIN), Punishment.GAME_LOST),
}


def punishment_for(idea: Idea) -> Punishment:
    return _PUNISHMENTS.get(idea, Punishment.LOWER_SCORE)


def typical_line(
    comparison: Comparison, found: Explanation, evaluator: Evaluator
) -> TypicalLine | None:
    trials = _most_typical_first(comparison.trials, found)
    return next(filter(None, _tries(comparison.view, trials, found, evaluator)), None)


def _tries(
    view: View, trials: list[Trial], found: Explanation, evaluator: Evaluator
) -> Iterator[TypicalLine | None]:
    """The idea's own punishment within the lap, then later; failing that, a worse end."""
    punishment = punishment_for(found.idea)
    if punishment in _BY_A_RIVAL + _AT_OUR_TURN:
        for trial in trials:
            yield _until_punished(view, trial.worse, trial.worse.moves, found)
    if punishment in _AT_OUR_TURN:
        for (_, lap, *_), playouts in _within_budget(view, trials, evaluator):
            yield _until_punished(view, lap, playouts.round(lap.hands, lap.moves), found)
    for trial, playouts in _within_budget(view, trials, evaluator):
        line = _to_a_worse_end(view, trial, playouts)
        if line and (punishment is not Punishment.GAME_LOST or line.punishment is punishment):
            yield line


def _within_budget(
    view: View, trials: list[Trial], evaluator: Evaluator
) -> Iterator[tuple[Trial, Playouts]]:
    playouts = Playouts(view, evaluator)
    return ((trial, playouts) for trial in trials if playouts.work < BUDGET)


def _most_typical_first(trials: list[Trial], found: Explanation) -> list[Trial]:
    """Those that bear out the odds that are told, and then those of the usual cost."""
    usual, odds = median([trial.gap for trial in trials if trial.gap > 0] or [0]), found.odds

    def bears_out(trial: Trial) -> tuple[bool, bool]:
        if not odds:
            return True, True
        told, is_bad = (odds.consequence, odds.seat), odds.worse > (odds.better or 0)
        return (told in trial.after_worse) == is_bad, (told in trial.after_better) != is_bad

    costly = [trial for trial in trials if trial.gap > 0] or trials
    return sorted(costly, key=lambda t: (bears_out(t), -abs(t.gap - usual)), reverse=True)


def _until_punished(
    view: View, lap: Lap, moves: Iterable[Move], found: Explanation
) -> TypicalLine | None:
    punishment = punishment_for(found.idea)
    missed = found.cards if found.idea in _MISSED_SETS else ()
    position, played = Position(view.public, lap.hands), list[Move]()
    for move in moves:
        before, (position, event) = position, position.play(move)
        played.append(move)
        if event.seat == view.seat:
            continue
        if punishment in _AT_OUR_TURN:
            punished = _is_missed(view.seat, position, punishment, missed)
        elif punishment is Punishment.RIVAL_SHOWS:
            punished = bool(event.captured if found.idea in _MISSED_CAPTURES else event.shown)
        else:
            punished = builds(before, move)
        if punished:
            return TypicalLine(lap.hands, tuple(played), punishment, missed)
        if punishment in _BY_A_RIVAL and event.shown:
            break  # the table is no longer the player's doing
    return None


def _is_missed(seat: int, position: Position, punishment: Punishment, missed: Numbers) -> bool:
    """Whether the seat cannot show, where it could with what the better decision would keep."""
    public, hand = position.public, position.hands[seat]
    if public.ending or public.turn != seat or legal_shows(hand, public.table):
        return False
    if punishment is Punishment.NO_ANSWER:
        return not missed or strength(missed) > strength(numbers(public.table))
    seats = tuple([each._replace(scout_and_show=True) for each in public.seats])
    return any(isinstance(m, ScoutAndShow) for m in legal_moves(public._replace(seats=seats), hand))


def _to_a_worse_end(view: View, trial: Trial, playouts: Playouts) -> TypicalLine | None:
    (_, better), (moves, worse) = (_played_out(view, lap, playouts) for lap in trial[:2])
    if not (better.ending and worse.ending):
        return None
    if _wins(view, better) and not _wins(view, worse):
        return TypicalLine(trial.worse.hands, moves, Punishment.GAME_LOST)
    one, other, seat = better.scores(), worse.scores(), view.seat
    if one[seat] > other[seat] and lead(one, seat) > lead(other, seat):
        return TypicalLine(trial.worse.hands, moves, Punishment.LOWER_SCORE, score=one[seat])
    return None


def _played_out(view: View, lap: Lap, playouts: Playouts) -> tuple[tuple[Move, ...], Public]:
    moves, position = tuple(playouts.round(lap.hands, lap.moves)), Position(view.public, lap.hands)
    for move in moves:
        position, _ = position.play(move)
    return moves, position.public


def _wins(view: View, end: Public) -> bool:
    return view.seat in game_winners(view._replace(public=end))
