"""Train a network by self-play: `python -m tools.train NAME`. An interrupted run resumes."""

import argparse
import os
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import torch
from tqdm import tqdm

from tools.train.learner import Learner
from tools.train.selfplay import Lessons, play

BATCH = 250  # rounds that a worker plays with one set of weights
CHECKPOINT = 10_000  # rounds


class Recipe(NamedTuple):
    widths: tuple[int, int]
    rounds: int


RECIPES = {"hard": Recipe((64, 32), 60_000), "master": Recipe((256, 64), 400_000)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("name", choices=RECIPES)
    parser.add_argument("--rounds", type=int, help="in all, in place of the recipe's")
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    parser.add_argument("--out", type=Path, default=Path("scout/bots"), help="for NAME.weights")
    options = parser.parse_args()
    recipe = RECIPES[options.name]
    learner = train(
        recipe.widths, options.rounds or recipe.rounds, options.checkpoints / options.name
    )
    (options.out / f"{options.name}.weights").write_bytes(learner.weights().write())


def train(widths: tuple[int, int], rounds: int, folder: Path) -> Learner:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    folder.mkdir(parents=True, exist_ok=True)
    learner, state = Learner(widths), folder / "state.pt"
    played = learner.load(state) if state.exists() else 0
    play(learner.weights(), range(1))  # compiles once, before the workers fork
    workers = os.cpu_count() or 1
    with (
        ProcessPoolExecutor(workers) as pool,
        tqdm(total=rounds, initial=played, unit="round", mininterval=2) as progress,
    ):
        # The workers play on while the learner learns, with weights a few batches old.
        batches = deque(range(start, start + BATCH) for start in range(played, rounds, BATCH))
        playing: deque[Future[Lessons]] = deque()
        while batches or playing:
            while batches and len(playing) <= workers:
                playing.append(pool.submit(play, learner.weights(), batches.popleft()))
            error = learner.learn(playing.popleft().result(), played / rounds)
            played += BATCH
            progress.set_postfix(error=f"{error:.3f}", refresh=False)
            progress.update(BATCH)
            if played % CHECKPOINT == 0 or not playing:
                learner.save(state, played)
                (folder / f"{played}.weights").write_bytes(learner.weights().write())
    return learner


if __name__ == "__main__":
    main()
