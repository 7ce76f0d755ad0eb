"""Train `master`'s network by self-play. An interrupted run resumes."""

import argparse
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from scout.bots.network import Weights
from tools.train.learner import SECRECY, Learner
from tools.train.selfplay import play

BATCH = 1000  # rounds played with one set of weights
CHECKPOINT = 20_000  # rounds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the run's checkpoints, ROUNDS.weights")
    parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="by default, from nothing")
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument("--no-secrets", action="store_true", help="predict no opponent's hand")
    parser.add_argument("--no-luck", action="store_true", help="subtract no luck from the targets")
    options = parser.parse_args()
    if options.rounds <= 0 or options.rounds % CHECKPOINT:
        parser.error(f"--rounds must be a positive multiple of {CHECKPOINT}")
    torch.set_num_threads(1)
    torch.manual_seed(0)
    start = Weights.read(options.start.read_bytes()) if options.start else None
    learner = Learner(start, 0 if options.no_secrets else SECRECY, not options.no_luck)
    train(learner, options.rounds, options.folder)


def train(learner: Learner, rounds: int, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    state = folder / "state.pt"
    played = learner.load(state) if state.exists() else 0
    with tqdm(total=rounds, initial=played, unit="round", mininterval=10) as progress:
        while played < rounds:
            lessons = play(learner.weights(), BATCH, np.random.default_rng(played))
            error = learner.learn(lessons, played / rounds)
            played += BATCH
            progress.set_postfix(error=f"{error:.3f}", refresh=False)
            progress.update(BATCH)
            if played % CHECKPOINT == 0:
                (folder / f"{played}.weights").write_bytes(learner.weights().write())
                learner.save(state, played)


if __name__ == "__main__":
    main()
