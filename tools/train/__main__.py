"""Train the weights of `hard` and `master` by self-play. An interrupted run resumes."""

import argparse
import os
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from shutil import copyfile
from zlib import crc32

import torch
from tqdm import tqdm

from scout.bots.network import Weights, shipped
from tools.train.learner import Learner
from tools.train.selfplay import Lessons, play

BATCH = 250  # rounds that a worker plays with one set of weights
CHECKPOINT = 10_000  # rounds
ROUNDS = 340_000
HARD_ROUNDS = 60_000  # `hard` is the network as it was this far into the run


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"), metavar="FOLDER")
    parser.add_argument("--out", type=Path, default=Path("scout/bots"), metavar="FOLDER")
    parser.add_argument("--more", action="store_true", help="train the master that ships further")
    options = parser.parse_args()
    if options.rounds <= 0 or options.rounds % CHECKPOINT:
        parser.error(f"--rounds must be a positive multiple of {CHECKPOINT}")
    options.out.mkdir(parents=True, exist_ok=True)
    start = shipped("master") if options.more else None
    # A run is known by where it starts, so that it has its own checkpoints and its own deals.
    run = crc32(start.data) if start else 0
    folder = options.checkpoints / f"{run:08x}"
    train(start, range(run << 32, (run << 32) + options.rounds), folder)
    copyfile(folder / f"{options.rounds}.weights", options.out / "master.weights")
    if not start:
        early = min(HARD_ROUNDS, options.rounds)
        copyfile(folder / f"{early}.weights", options.out / "hard.weights")


def train(start: Weights | None, seeds: range, folder: Path) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    folder.mkdir(parents=True, exist_ok=True)
    learner, state = Learner(start), folder / "state.pt"
    rounds, played = len(seeds), learner.load(state) if state.exists() else 0
    play(learner.weights(), range(1))  # compiles once, for workers that fork
    workers = os.cpu_count() or 1
    with (
        ProcessPoolExecutor(workers) as pool,
        tqdm(total=rounds, initial=played, unit="round", mininterval=2) as progress,
    ):
        # The workers play on while the learner learns, with weights a few batches old.
        batches = deque(seeds[at : at + BATCH] for at in range(played, rounds, BATCH))
        playing: deque[Future[Lessons]] = deque()
        while batches or playing:
            while batches and len(playing) <= workers:
                playing.append(pool.submit(play, learner.weights(), batches.popleft()))
            error = learner.learn(playing.popleft().result(), played / rounds)
            played += BATCH
            progress.set_postfix(error=f"{error:.3f}", refresh=False)
            progress.update(BATCH)
            if played % CHECKPOINT == 0:
                (folder / f"{played}.weights").write_bytes(learner.weights().write())
                learner.save(state, played)


if __name__ == "__main__":
    main()
