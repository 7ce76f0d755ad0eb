"""How long the bots and the review think: in Pyodide under Node, in CPython, and by command."""

import json
import os
import pickle
import subprocess
import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from random import Random, SystemRandom
from statistics import median
from zipfile import ZipFile

from scout import Game, Show
from scout.arena.entrants import OwnBot
from scout.arena.referee import play_game
from scout.coach.decisions import Decided, decisions
from scout.levels import LEVELS
from scout.rules.cards import PLAYER_COUNTS, deck
from scout.rules.deal import Deal, deal
from scout.rules.sets import sets_in
from scout.wire import view_to_json
from tools.bench import thinking
from tools.bench.thinking import Timed

ROOT = Path(__file__).parents[2]
LARGE_HAND = 25
Job = tuple[str, list[Decided]]


def ordinary_rounds(seed: int) -> list[list[Decided]]:
    """One seat's decisions in each round of a game between hard bots, at every player count."""
    games = [
        play_game(Game.new(n, seed), [OwnBot("hard")] * n, Random(seed)) for n in PLAYER_COUNTS
    ]
    return [list(decisions(game.through(r), 0)) for game in games for r in range(game.players)]


def large_hand(players: int, seed: int, tidy: bool) -> Decided:
    """A huge hand that may scout either end of a weak table. A sorted one has the most sets."""
    dealt = [card for hand in deal(5, seed).rounds[0] for card in hand]
    cards = [card for card in dealt if card.upright() in deck(players)]
    ours, rest = cards[:LARGE_HAND], cards[LARGE_HAND:]
    others = [tuple(sorted(rest[seat :: players - 1])) for seat in range(players - 1)]
    game = Game.start(Deal(players - 1, ((tuple(sorted(ours) if tidy else ours), *others),)))
    for seat in range(players):
        game = game.orient(seat, False)
    sets = sets_in([card.showing for card in others[-1]])
    start, count, _ = min(sets, key=lambda found: (found[1] != 2, found[2]))
    view = game.play(Show(start, count)).view(0)
    return view, view.legal_moves()[-1]


def in_pyodide(jobs: list[Job]) -> list[Timed]:
    package = BytesIO()
    with ZipFile(package, "w") as archive:
        for path in (ROOT / "scout").rglob("*"):
            if path.suffix in (".json", ".py", ".weights"):
                archive.write(path, path.relative_to(ROOT))
    sent = [b64encode(part).decode() for part in (package.getvalue(), pickle.dumps(jobs))]
    command = ["node", str(ROOT / "tools/site/pyodide.js"), thinking.__file__]
    done = subprocess.run(
        command, input=json.dumps(sent).encode(), stdout=subprocess.PIPE, check=True
    )
    return [[(seconds, answer) for seconds, answer in job] for job in json.loads(done.stdout)]


def report(title: str, jobs: list[Job], results: list[Timed], rounds: list[list[Decided]]) -> None:
    print(f"{title}, ms: first answer; median, 95th percentile, worst; worst with 25 cards")
    count = sum(map(len, rounds))
    for (task, _), timed in zip(jobs, results, strict=True):
        first, *times = (1000 * seconds for seconds, _ in timed)
        usual = sorted(times[:count])
        figures = first, median(usual), usual[int(0.95 * count)], usual[-1], max(times[count:])
        print(f"  {task:8}" + "".join(f"{figure:8.0f}" for figure in figures))
        if task == "review":
            each = iter(times)
            slowest = max(sum(next(each) for _ in made) for made in rounds)
            print(f"  the slowest of {len(rounds)} rounds is reviewed in {slowest:.0f} ms")


def _children_seconds() -> float:
    used = os.times()
    return used.children_user + used.children_system


def command_line(decision: Decided) -> None:
    print("One move from `scout engine`, start-up included, ms")
    for level in LEVELS:
        request = json.dumps({"ask": "move", "bot": level, "seed": 1, **view_to_json(decision[0])})
        began = _children_seconds()
        command = [sys.executable, "-m", "scout", "engine"]
        subprocess.run(command, input=request.encode(), capture_output=True, check=True, cwd=ROOT)
        print(f"  {level:8}{1000 * (_children_seconds() - began):8.0f}")


def main() -> None:
    seed = SystemRandom().randrange(2**31)
    rounds = ordinary_rounds(seed)
    usual = [decision for made in rounds for decision in made]
    large = [large_hand(players, seed, tidy) for players in (2, 4) for tidy in (False, True)]
    tasks = (*LEVELS, "hint", "advise", "review", "explain")
    # The analysis board refuses a hand of more cards than two players are dealt in all.
    possible = [each for each in large if each[0].public.players > 2]
    jobs: list[Job] = [
        (task, [usual[0], *usual, *(possible if task == "advise" else large)]) for task in tasks
    ]
    print(f"Seed {seed}: {len(usual)} decisions with 2 to 5 players")
    there, here = in_pyodide(jobs), [thinking.think(*job) for job in jobs]
    report("Pyodide", jobs, there, rounds)
    report("Python API", jobs, here, rounds)
    command_line(usual[1])
    if [[answer for _, answer in job] for job in there] != [[a for _, a in job] for job in here]:
        raise SystemExit("Pyodide and CPython gave different answers")
    print("Pyodide and CPython gave the same answers")


if __name__ == "__main__":
    main()
