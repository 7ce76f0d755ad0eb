"""Where puzzles are looked for. Each source gives, for a seed, the positions of one round."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random

from scout.bots.evaluator import Evaluator, Value
from scout.bots.situation import situation
from scout.bots.step import to_step
from scout.bots.win_chance import value
from scout.puzzles.puzzle import in_last_round
from scout.rules.game import Game
from scout.rules.moves import Decision, Move
from scout.rules.view import View
from tools.puzzles.sift import first_look, sift
from tools.train.playout import play_on

RISKIER = 1.4  # the score matters where some move leaves this many times the luck of another
SCORES = 24  # sets of totals that are drawn for each such position
TRIED = 2  # and those of them that get a closer look
CLOSE = 8  # points by which the game would be won or lost, at most, as the round went

Positions = Iterator[tuple[View, tuple[Decision, ...]]]  # each with its likely answers, if any
Source = Callable[[Game, Random, Evaluator], Positions]


def flips(game: Game, random: Random, evaluator: Evaluator) -> Positions:
    view = game.view(game.view(0).first)
    if sifted := sift(view, evaluator):
        yield view, sifted.answers


def first_rounds(game: Game, random: Random, evaluator: Evaluator) -> Positions:
    game = _oriented(game, evaluator)
    # The opening move has nothing to read, and the end nothing to play.
    _, *turns, _ = play_on(game.view(0), game.round.position, evaluator)
    random.shuffle(turns)
    return ((view, first_look(view, rated)) for view, rated in turns)


class LastRounds:
    """The rivals' totals are sums of scores that it has seen. The player's makes a close game."""

    def __init__(self) -> None:
        self._scores: dict[int, list[int]] = defaultdict(list)  # by the number of players

    def __call__(self, game: Game, random: Random, evaluator: Evaluator) -> Positions:
        game, players = _oriented(game, evaluator), game.players
        _, *turns, (end, _) = play_on(game.view(0), game.round.position, evaluator)
        scores = self._scores[players]
        scores += end.public.scores()
        for view, rated in turns:
            if _is_gamble(rated):
                totals = (_close(view.seat, end, scores, random) for _ in range(SCORES))
                yield from islice(_changed_by(totals, view, rated, evaluator), TRIED)


def _close(seat: int, end: View, scores: list[int], random: Random) -> tuple[int, ...]:
    players = end.public.players
    totals = [sum(random.choices(scores, k=players - 1)) for _ in range(players)]
    finals = [sum(pair) for pair in zip(totals, end.public.scores(), strict=True)]
    mine = finals.pop(seat)
    totals[seat] += max(finals) - mine + random.randint(-CLOSE, CLOSE)
    return tuple(totals)


def _changed_by(
    totals: Iterable[tuple[int, ...]], view: View, rated: dict[Move, Value], evaluator: Evaluator
) -> Positions:
    """A forecast of the round holds for any totals, so each is made once."""
    now = situation(view)
    forecasts = evaluator.forecasts(now, list(map(to_step, rated)))

    def values(each: tuple[int, ...]) -> dict[Move, Value]:
        table = now.table._replace(banked=[*each[view.seat :], *each[: view.seat]], rounds_left=0)
        return {move: value(table, found) for move, found in zip(rated, forecasts, strict=True)}

    level = values(view.totals)
    for_points, when_level = (
        max(rated, key=lambda m: rated[m].lead),
        max(level, key=lambda m: level[m].win),
    )
    plain = {for_points, when_level} if level[when_level].spread else {for_points}
    for each in totals:
        last = in_last_round(view, each)
        if (likely := first_look(last, values(each))) and plain.isdisjoint(likely):
            yield last, likely


def _is_gamble(rated: dict[Move, Value]) -> bool:
    spreads = [each.spread for each in rated.values()]
    return max(spreads) > RISKIER * min(spreads)


def _oriented(game: Game, evaluator: Evaluator) -> Game:
    for seat in range(game.players):
        values = evaluator.flips(game.view(seat))
        game = game.orient(seat, values[True].lead > values[False].lead)
    return game
