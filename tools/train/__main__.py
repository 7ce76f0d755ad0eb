"""Train a network for `master`. The same command resumes a run that was interrupted."""

import argparse
from pathlib import Path

import torch
from torch import Tensor
from tqdm import tqdm

from scout.rules.cards import PLAYER_COUNTS
from tools.train.device import add_device, use
from tools.train.forecaster import Forecaster
from tools.train.learner import Learner
from tools.train.model import Model
from tools.train.networks import WIDTH_STEP
from tools.train.options import positive, share, weights_file
from tools.train.rounds import Rounds
from tools.train.search import searched
from tools.train.selfplay import decisions

WIDTHS = (256, 64)
STEPS = 8  # of learning, whose decisions are searched together
CHECKPOINTS = 20  # in a run


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    start = options.start
    first, second = options.widths or (start.widths if start else WIDTHS)
    if start and (first < start.widths[0] or second < start.widths[1]):
        parser.error(f"--widths cannot be less than those of --start, {start.widths}")
    if first % WIDTH_STEP:
        parser.error(f"the first of --widths must be a multiple of {WIDTH_STEP}, not {first}")
    options.at_once = options.at_once or (100_000 if options.device == "cuda" else 1000)
    use(options.device)
    torch.manual_seed(options.seed)
    train(Learner(Model((first, second), start), options.rate), options)


def train(learner: Learner, options: argparse.Namespace) -> None:
    folder, rounds = options.folder, options.rounds
    folder.mkdir(parents=True, exist_ok=True)
    state = folder / "state.pt"
    played = _load(learner, state) if state.exists() else 0
    with tqdm(total=rounds, initial=played, unit="round", mininterval=15) as progress:
        while played < rounds:
            torch.manual_seed((options.seed << 32) + played)
            before, played = played, min(played + options.at_once, rounds)
            gaps, forecasts, live = _play_and_learn(learner, before, played, options).tolist()
            progress.set_postfix(gaps=gaps, forecasts=forecasts, live=live, refresh=False)
            progress.update(played - before)
            if played * CHECKPOINTS // rounds > before * CHECKPOINTS // rounds:
                (folder / f"{played}.weights").write_bytes(learner.average().weights().write())
                _save(learner, state, played)


def _play_and_learn(learner: Learner, start: int, stop: int, options: argparse.Namespace) -> Tensor:
    """From the run's rounds between `start` and `stop`. Returns the mean losses."""
    dealt = Rounds.dealt(torch.arange(start, stop) % len(PLAYER_COUNTS) + PLAYER_COUNTS[0])
    found = decisions(Forecaster(*learner.average().rounded()), dealt, options.mixed)
    order, losses = torch.randperm(len(found.played)), []
    parts = order.tensor_split(-(-len(order) // (STEPS * options.batch)))
    for number, part in enumerate(parts):
        progress = (start + (stop - start) * number / len(parts)) / options.rounds
        values = searched(Forecaster(*learner.average().rounded()), found.some(part), options.laps)
        batches = torch.arange(len(part)).tensor_split(-(-len(part) // options.batch))
        losses += [learner.learn(found.some(part[at]), values[at], progress) for at in batches]
    return torch.stack(losses).mean(0)


def _save(learner: Learner, path: Path, played: int) -> None:
    draft = path.with_suffix(".draft")
    torch.save([played, [part.state_dict() for part in learner.parts]], draft)
    draft.replace(path)


def _load(learner: Learner, path: Path) -> int:
    try:
        played, states = torch.load(path, torch.get_default_device(), weights_only=True)
        for part, state in zip(learner.parts, states, strict=True):
            part.load_state_dict(state)
    except (ValueError, RuntimeError):
        raise SystemExit(f"{path} is of a run with other widths, or of another trainer") from None
    return played


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="for the run's checkpoints, ROUNDS.weights")
    add("--rounds", type=positive, default=1_000_000)
    add("--start", type=weights_file, metavar="WEIGHTS", help="by default, from nothing")
    add("--widths", type=positive, nargs=2, metavar="N", help="by default, those of --start")
    add("--mixed", type=share, default=0.2, help="the share of tables whose seats have tastes")
    add("--laps", type=positive, default=1, help="how far the search plays each option on")
    add("--rate", type=float, default=5e-4, help="of learning, at its peak")
    add("--batch", type=positive, default=4096, help="decisions in a step of learning")
    add("--at-once", type=positive, help="rounds; by default 100,000 on a GPU and else 1,000")
    add("--seed", type=positive, default=1)
    add_device(parser)
    return parser


if __name__ == "__main__":
    main()
