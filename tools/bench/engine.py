"""The engine, records and the protocol, through the Python API and the command line."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import SystemRandom
from statistics import fmean
from timeit import repeat

from scout import Move, View, arena, link, protocol, record
from scout.session import Session
from scout.wire import view_to_json
from tools.harness.games import finished_game, long_round

ROOT = Path(__file__).parents[2]
FIRST_MOVE = """import json, sys
for line in sys.stdin:
    print(json.dumps({"flip": False, "move": [*json.loads(line)["legal"], 0][0]}), flush=True)"""


def milliseconds(work: Callable[[], object], tries: int = 7) -> float:
    """The best of a few tries, which noise can only make slower."""
    return 1000 * min(repeat(work, number=1, repeat=tries))


def move_request(session: Session) -> str:
    view = view_to_json(session.game.view(0))
    return json.dumps({"ask": "move", "bot": "easy", "seed": 1, **view})


def api_work(session: Session) -> dict[str, Callable[[], object]]:
    game = session.game
    return {
        "read a record": partial(record.read, record.write(session)),
        "write a record": partial(record.write, session),
        "pack a link": partial(link.pack, session),
        "unpack a link": partial(link.unpack, link.pack(session)),
        "find and read a link": partial(link.read, f"See #game%3D{link.pack(session)}."),
        "play one move": partial(game.play, game.view(0).legal_moves()[0]),
        "undo": session.undo,
        "answer a move request": partial(protocol.answer_line, move_request(session)),
    }


def python_api(seed: int) -> None:
    print("Python API, ms, in a round of 30, 300 and 3,000 moves (and the last two's ratio)")
    works = [api_work(long_round(moves, seed=seed)) for moves in (30, 300, 3000)]
    for name in works[0]:
        short, long, longest = (milliseconds(work[name]) for work in works)
        print(f"  {name:24}{short:8.2f}{long:8.2f}{longest:8.2f}  ({longest / long:.1f})")
    size = fmean(len(link.pack(finished_game(5, seed + number))) for number in range(20))
    print(f"A five-player game packs into {size:,.0f} characters")


def first_move(view: View) -> Move:
    return view.legal_moves()[0]


def matches(seed: int) -> None:
    print("Arena with a bot that does not think, ms a game, in 20 and 200 games")
    program = arena.Entrant("first", (sys.executable, "-c", FIRST_MOVE))
    for name, bot in {"a function": arena.Entrant.of(first_move), "a program": program}.items():
        for jobs, cores in ((1, "one core"), (None, "every core")):
            play = partial(arena.run, bot, bot, seed=seed, jobs=jobs)
            few, many = (milliseconds(partial(play, games=n), tries=1) / n for n in (20, 200))
            print(f"  {f'{name}, {cores}':24}{few:8.1f}{many:8.1f}")


def command_line(seed: int) -> None:
    deal = json.dumps({"ask": "deal", "players": 5, "seed": seed}) + "\n"
    commands = {
        "engine, 1 deal": ("engine", deal),
        "engine, 1,000 deals": ("engine", deal * 1000),
        "engine, a log of 3,000 moves": ("engine", move_request(long_round(3000, seed=seed))),
        "review, a two-player game": ("review -", record.write(finished_game(2, seed))),
        "review, a five-player game": ("review -", record.write(finished_game(5, seed))),
        "advise, 3 cards": ("advise 7 8 9 table 3 3", ""),
        "advise, 20 cards": (f"advise {'1 3 5 7 9 2 4 6 8 10 ' * 2} table 3 3 players 5", ""),
        "arena, 4 games": (f"arena medium easy --games 4 --seed {seed}", ""),
        "arena, 40 games": (f"arena medium easy --games 40 --seed {seed}", ""),
    }
    print("Command line, ms, with Python's start")
    for name, (arguments, text) in commands.items():
        command = [sys.executable, "-m", "scout", *arguments.split()]
        run = partial(
            subprocess.run, command, input=text.encode(), capture_output=True, check=True, cwd=ROOT
        )
        print(f"  {name:32}{milliseconds(run, tries=1):8.0f}")


def beside_the_peer() -> None:
    checkout = os.environ.get("SCOUT_AI_CHECKOUT")
    if not checkout:
        print("Not compared with scout_engine: set SCOUT_AI_CHECKOUT to a checkout of scout-ai")
        return
    python = os.environ.get("SCOUT_AI_PYTHON", sys.executable)
    sys.stdout.flush()
    command = [python, "-m", "tools.bench.peer", str(Path(checkout).resolve())]
    subprocess.run(command, check=True, cwd=ROOT)


def main() -> None:
    seed = SystemRandom().randrange(10**9)
    print(f"Engine (Python {sys.version.split()[0]}, seed {seed})")
    python_api(seed)
    matches(seed)
    command_line(seed)
    beside_the_peer()


if __name__ == "__main__":
    main()
