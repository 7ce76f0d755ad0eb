"""Does the reason that the coach gives explain most of a mistake? Compare again and see.

Each mistake, by `easy` or `medium`, is compared with the hint again on fresh guesses, which split
its cost into parts. The odds that the reason tells are held against the true hands.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from scout.coach.comparison import Comparison, compare, turned
from scout.coach.consequences import consequences
from scout.coach.contrast import Cause
from scout.coach.decisions import decisions
from scout.coach.explaining import explanation, main_idea
from scout.coach.explanation import Explanation, Idea
from scout.coach.lines import punishment_for
from scout.coach.playout import Playouts
from scout.notation import format_move
from scout.review import judge
from scout.rules.cards import PLAYER_COUNTS, Hands
from scout.rules.moves import Decision
from scout.rules.position import Position
from scout.rules.view import View
from scout.session import Player
from scout.table.snapshot import Seating
from tools.coach.calibrate import share
from tools.coach.games import fresh_game
from tools.train.compiled import compiled
from web.words.contrast import explained, line_ending


class Mistake(NamedTuple):
    view: View
    better: Decision
    worse: Decision
    hands: Hands  # the true ones


class Checked(NamedTuple):
    found: Explanation
    cause: Cause | None  # that it belongs to
    parts: dict[Cause, float]  # on fresh guesses, the largest first
    happened: tuple[bool, ...]  # what its odds are about, on the true hands, after each decision


def mistakes(random: Random) -> Iterator[Mistake]:
    """Two at most from a game, so that they come from many."""
    for players in cycle(PLAYER_COUNTS):
        game = fresh_game(random.choice(("easy", "medium")), players, random)
        game = game.through(random.randrange(players))
        true, made = list(game.round.positions()), list(decisions(game, 0))
        random.shuffle(made)
        found = (
            Mistake(view, verdict.best, played, (view.hand, *true[len(view.log)].hands[1:]))
            for view, played in made
            if (verdict := judge(view, played, compiled())).mistake
        )
        yield from islice(found, 2)


def check(mistake: Mistake) -> Checked:
    view, better, worse, hands = mistake
    comparison = compare(view, better, worse, compiled())
    found = explanation(comparison, compiled())
    parts = compare(view, better, worse, compiled(), seed=1).parts()
    return Checked(
        found, main_idea(comparison)[0], parts, tuple(_happened(comparison, found, hands))
    )


def _happened(comparison: Comparison, found: Explanation, hands: Hands) -> Iterator[bool]:
    view, *made, turns, _ = comparison
    if not found.odds:
        return
    for decision, turn in zip(made, turns, strict=True):
        lap = Playouts(view, compiled()).lap(turned(hands, view.seat, decision), turn)
        came = consequences(view, Position(view.public, lap.hands), lap.moves)
        yield found.odds[:2] in came


def told(mistake: Mistake, found: Explanation) -> str:
    view, *made, _ = mistake
    seating = Seating((Player(""), *[Player("", "medium")] * (view.public.players - 1)), 0)
    better, worse = (f"flip: {d}" if isinstance(d, bool) else format_move(d) for d in made)
    line = found.line and f"{len(found.line.moves)} moves. {line_ending(seating, view, found.line)}"
    said = explained(seating, view, found)
    return f"{view}\nPlayed {worse}; better {better}\n{said}\nShow me: {line}\n"


def summary(checks: list[Checked]) -> Iterator[str]:
    named = [each.cause is next(iter(each.parts)) for each in checks]
    yield f"reasons that name the largest part: {share(named)}"
    large = [
        each.cause is not None and each.parts[each.cause] >= max(each.parts.values()) / 2
        for each in checks
    ]
    yield f"that name one at least half its size: {share(large)}"
    yield f"with no idea to name: {share([each.found.idea is Idea.NOTHING for each in checks])}"
    yield f"with odds: {share([bool(each.found.odds) for each in checks])}"
    chances = [
        sorted(zip(each.found.odds[2:], each.happened, strict=True))
        for each in checks
        if each.found.odds and each.found.odds.better is not None
    ]
    for name, pairs in zip(("lower", "higher"), zip(*chances, strict=True), strict=True):
        said, real = (fmean(column) for column in zip(*pairs, strict=True))
        yield f"  the {name} of the two chances: {said:.0%} told, {real:.0%} on the true hands"
    lines = [(each.found.idea, each.found.line) for each in checks if each.found.line]
    yield f"with a line: {len(lines)}, of a median {median([len(x.moves) for _, x in lines])} moves"
    own = [line.punishment is punishment_for(idea) for idea, line in lines]
    yield f"  that ends in its idea's own punishment: {share(own)}"
    ideas = Counter(each.found.idea for each in checks).most_common()
    yield ", ".join(f"{idea} {count}" for idea, count in ideas)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.reasons", description=__doc__)
    parser.add_argument("--mistakes", type=int, default=200)
    parser.add_argument(
        "--read", type=int, default=0, help="print this many, as the page says them"
    )
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    checks = []
    for mistake in islice(mistakes(Random(options.seed)), options.mistakes):
        checks.append(check(mistake))
        if len(checks) <= options.read:
            print(told(mistake, checks[-1].found))
    print(*summary(checks), sep="\n")


if __name__ == "__main__":
    main()
