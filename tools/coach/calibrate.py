"""Are the moves that the coach calls mistakes really worse? Play both moves out and see.

The moves are `easy`'s and `medium`'s. Each, and the one said to be better, is played to the end of
the round by `master`'s network in every seat, on the same guesses at the hidden hands.
"""

import argparse
import json
import shlex
import subprocess
from collections.abc import Iterator
from itertools import cycle, islice
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from scout import Move, View
from scout.bots.guess import guesses
from scout.coach.decisions import decisions
from scout.levels import Level
from scout.review import judge
from scout.rules.cards import PLAYER_COUNTS
from scout.wire import move_from_json, move_to_json, view_to_json
from tools.coach.games import fresh_game
from tools.train.compiled import compiled
from tools.train.playout import play_out

LARGE = 2.0  # points
BATCH = 32  # guesses; more are played only while they might change the answer


class Said(NamedTuple):
    best: Move
    loss: float
    mistake: bool


class Measured(NamedTuple):
    gap: float  # over all the guesses
    first: float  # over the first batch, which stopping early cannot bias


def moves_of(
    levels: tuple[Level, ...], share: float, random: Random
) -> Iterator[tuple[View, Move]]:
    for players in cycle(PLAYER_COUNTS):
        game = fresh_game(random.choice(levels), players, random)
        # As many from each size of table, though a larger one has more rounds.
        for view, played in decisions(game.through(random.randrange(players)), 0):
            if not isinstance(played, bool) and random.random() < share:
                yield view, played


def ours(view: View, played: Move) -> Said:
    verdict = judge(view, played, compiled())
    assert not isinstance(verdict.best, bool)
    return Said(verdict.best, verdict.loss, verdict.mistake)


def theirs(command: str, cases: list[tuple[View, Move]]) -> list[Said]:
    asks = [view_to_json(v) | {"ask": "judge", "played": move_to_json(m)} for v, m in cases]
    lines = subprocess.check_output(
        shlex.split(command), input="\n".join(map(json.dumps, asks)), text=True
    )
    answers = map(json.loads, lines.splitlines())
    return [Said(move_from_json(each["best"]), each["loss"], each["mistake"]) for each in answers]


def measure(view: View, played: Move, said: list[Said], most: int) -> dict[Move, Measured]:
    """How much better than the move played each suggested move really is."""
    gaps: dict[Move, list[float]] = {each.best: [] for each in said if each.best != played}
    accused = {each.best for each in said if each.mistake}
    hidden = guesses(view, Random(1))  # not the coach's own guesses

    def in_doubt(move: Move) -> bool:
        found = gaps[move]
        if not 0 < len(found) < most:
            return not found
        bars = (0, LARGE) if move in accused else (LARGE,)
        return any(abs(fmean(found) - bar) < 1.5 * stdev(found) / sqrt(len(found)) for bar in bars)

    while moves := list(filter(in_doubt, gaps)):
        for hands in islice(hidden, BATCH):
            base = play_out(view, hands, played, compiled())
            for move in moves:
                gaps[move].append(play_out(view, hands, move, compiled()) - base)
    measured = {move: Measured(fmean(found), fmean(found[:BATCH])) for move, found in gaps.items()}
    return measured | {played: Measured(0, 0)}


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)} ({fmean(hits):.1%})" if hits else "none to count"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.calibrate", description=__doc__)
    parser.add_argument("--moves", type=int, default=400)
    parser.add_argument("--guesses", type=int, default=192, help="for one move, at most")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--beside", metavar="COMMAND", help="another engine, to compare with")
    options = parser.parse_args()
    random = Random(options.seed)
    cases = list(islice(moves_of(("easy", "medium"), 0.3, random), options.moves))
    own = list(islice(moves_of(("master",), 1, random), options.moves))
    judges = {"the coach": [ours(*case) for case in cases + own]}
    if options.beside:
        judges["the other engine"] = theirs(options.beside, cases + own)
    truths = [
        measure(*case, [said[at] for said in judges.values()], options.guesses)
        for at, case in enumerate(cases)
    ]
    for name, all_said in judges.items():
        pairs = list(zip(all_said, truths, strict=False))
        called = [(said.loss, truth[said.best]) for said, truth in pairs if said.mistake]
        stated, lost = fmean(loss for loss, _ in called), [real.first for _, real in called]
        found = [said.mistake for said, truth in pairs if max(truth.values()).gap >= LARGE]
        print(f"{name}:\n  mistakes that are worse: {share([real.gap > 0 for _, real in called])}")
        error = 1.96 * stdev(lost) / sqrt(len(lost))
        print(f"  their loss: {stated:.2f} stated, {fmean(lost):.2f} ± {error:.2f} measured")
        print(f"  losses of {LARGE:g} points or more that it finds: {share(found)}")
        blamed = [said.mistake for said in all_said[len(cases) :]]
        print(f"  master's moves called mistakes: {share(blamed)}")


if __name__ == "__main__":
    main()
