"""Train a network for `master`. The same command resumes a run that was interrupted."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from scout.rules.cards import PLAYER_COUNTS
from tools.train.arrays.forecast import layers
from tools.train.learner import Learner
from tools.train.model import Model
from tools.train.options import positive, weights_file
from tools.train.selfplay import School

WIDTHS = (256, 64)
BATCH = 1000  # rounds played with one set of weights
CHECKPOINT = 20_000  # rounds


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    start = options.start
    first, second = options.widths or (start.widths if start else WIDTHS)
    if start and (first < start.widths[0] or second < start.widths[1]):
        parser.error(f"--widths cannot be less than those of --start, {start.widths}")
    if options.rounds % BATCH:
        parser.error(f"--rounds must be a multiple of {BATCH}")
    if not 0 <= options.share <= 1:
        parser.error(f"--share must be from 0 to 1, not {options.share}")
    torch.set_num_threads(options.threads)
    torch.manual_seed(options.seed)
    model = Model((first, second), start)
    train(Learner(model, options.rate, torch.device(options.device)), options)


def train(learner: Learner, options: argparse.Namespace) -> None:
    folder, rounds, field = options.folder, options.rounds, list(map(layers, options.field))
    folder.mkdir(parents=True, exist_ok=True)
    state = folder / "state.pt"
    played, seconds = _load(learner, state) if state.exists() else (0, 0.0)
    with tqdm(total=rounds, initial=played, unit="round", mininterval=30) as progress:
        while played < rounds:
            began, random = time.process_time(), np.random.default_rng([0, options.seed, played])
            school = School(layers(learner.model.weights()), field, options.share)
            lessons = school.lessons(BATCH // len(PLAYER_COUNTS), random, options.threads)
            learner.learn(lessons, played / rounds, random)
            played, seconds = played + BATCH, seconds + time.process_time() - began
            progress.update(BATCH)
            if played % CHECKPOINT == 0 or played == rounds:
                (folder / f"{played}.weights").write_bytes(learner.weights().write())
                _save(learner, state, played, seconds)
                progress.write(f"{played}.weights, after {seconds / 60:.1f} minutes of CPU time")


def _save(learner: Learner, path: Path, played: int, seconds: float) -> None:
    draft = path.with_suffix(".draft")
    torch.save([played, seconds, [part.state_dict() for part in learner.parts]], draft)
    draft.replace(path)


def _load(learner: Learner, path: Path) -> tuple[int, float]:
    played, seconds, states = torch.load(path, learner.device, weights_only=True)
    try:
        for part, state in zip(learner.parts, states, strict=True):
            part.load_state_dict(state)
    except (ValueError, RuntimeError):
        raise SystemExit(f"{path} is of a run with other widths, or of another trainer") from None
    return played, seconds


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="for the run's checkpoints, ROUNDS.weights")
    add("--rounds", type=positive, default=1_000_000)
    add("--start", type=weights_file, metavar="WEIGHTS", help="by default, from nothing")
    add("--widths", type=positive, nargs=2, metavar="N", help="by default, those of --start")
    add("--field", type=weights_file, nargs="+", default=[], metavar="WEIGHTS", help="opponents")
    add("--share", type=float, default=0.25, help="of the other seats that the field takes")
    add("--rate", type=float, default=3e-4, help="of learning, at its peak")
    add("--seed", type=positive, default=1)
    add("--threads", type=positive, default=1)
    add("--device", default="cuda" if torch.cuda.is_available() else "cpu", help="for learning")
    return parser


if __name__ == "__main__":
    main()
