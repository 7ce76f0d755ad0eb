"""Fit the constants of scout/bots/win_chance.py, which turn a forecast into a chance of winning.

Each observed round is set in many games, with other observed rounds before it and after it.
"""

import argparse

import numpy as np
import torch

from scout.bots import win_chance
from scout.bots.situation import situation
from scout.bots.step import to_step
from scout.rules.cards import PLAYER_COUNTS
from tools.train.compiled import compiled
from tools.train.observe import rounds

GAMES = 8  # for each move


def fit(players: int, count: int) -> list[float]:
    rows, results = [], []
    for moments, scores in rounds(compiled(), players, count):
        results.append(scores)
        for view, _, move in moments[:-1]:
            (found,) = compiled().forecasts(situation(view), [to_step(move)])
            from_us = scores[view.seat :] + scores[: view.seat]
            rows.append(
                [found.spread, 0, *win_chance.gaps([0] * players, found.leads, 0), *from_us]
            )
    table, random = np.repeat(rows, GAMES, 0), np.random.default_rng(0)
    spread, gaps, ends = table[:, 0], table[:, 1 : 1 + players], table[:, 1 + players :]
    left = random.integers(players, size=len(table))
    others = np.array(results)[random.integers(count, size=(len(table), players - 1))]
    earlier = np.arange(players - 1) >= left[:, None]
    gaps = gaps + (others * earlier[:, :, None]).sum(1)
    totals = ends + others.sum(1)
    best = totals == totals.max(1, keepdims=True)
    won = torch.tensor(best[:, 0] / best.sum(1))
    parts = torch.tensor(np.stack([left, spread**2, np.ones(len(table))], 1))
    now = [
        each[players - 2]
        for each in (win_chance.PER_ROUND, win_chance.PER_SPREAD, win_chance.AT_LEAST)
    ]
    logs = torch.tensor(now).double().log().requires_grad_()
    optimizer = torch.optim.LBFGS([logs], max_iter=30, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        chance = (torch.tensor(gaps) / (parts @ logs.exp()).sqrt()[:, None]).softmax(1)[:, 0]
        total = torch.nn.functional.binary_cross_entropy(chance, won)
        total.backward()  # type: ignore[no-untyped-call]
        return total

    before = optimizer.step(loss)  # type: ignore[no-untyped-call]
    print(
        f"{players} players: log loss {before.item():.4f} as it stands, {loss().item():.4f} fitted"
    )
    return [round(part, 2) for part in logs.exp().tolist()]


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.train.fit_win_chance", description=__doc__
    )
    parser.add_argument("--rounds", type=int, default=300, help="at each player count")
    torch.set_num_threads(1)
    fitted = [fit(players, parser.parse_args().rounds) for players in PLAYER_COUNTS]
    for name, values in zip(
        ("PER_ROUND", "PER_SPREAD", "AT_LEAST"), zip(*fitted, strict=True), strict=True
    ):
        print(f"{name} = {values}")


if __name__ == "__main__":
    main()
