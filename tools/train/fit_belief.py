"""Fit the odds of each clue about the hidden hands, and write scout/bots/belief.json.

Both halves ask the same question: which of these was the truth? First of the numbers that a place
might hold, then of the true hand and a few that the first half deals.
"""

import argparse
import json
from collections.abc import Iterator
from random import Random

import numpy as np
import torch

from scout.bots.belief import CLUES, ODDS_FILE, card_clues, first_number_clue, hand_clues
from scout.bots.guess import ROW, Pool, count_card, deal_hand, hidden_cards, new_dice, pool
from scout.bots.player import HIDDEN, Holding
from scout.rules.cards import PLAYER_COUNTS
from tools.train.compiled import compiled
from tools.train.observe import rounds

DECOYS = 4
MOST = 6  # clues about one option
SHRINKAGE = 2.0  # towards even odds, in questions

Options = list[tuple[float, list[int]]]  # each one's chance before the clues, and its clues
Hidden = tuple[Holding, Pool, int]  # a true hand, the cards that it might hold, the player count


def hidden_hands(count: int) -> Iterator[Hidden]:
    random = Random(0)
    for players in PLAYER_COUNTS:
        for moments, _ in rounds(compiled(), players, count):
            for moment in random.sample(moments, len(moments) // 2):
                who = random.choice(moment.revealed().players[1:])
                yield who, pool(hidden_cards(moment.view)), players


def card_questions(who: Holding, cards: Pool, players: int) -> Iterator[Options]:
    hand, left, first = who.known.copy(), cards.copy(), first_number_clue(who, players)
    for at, truth in enumerate(who.hand):
        if hand[at] == HIDDEN:
            options = {n: (float(left[ROW * n]), [first + n]) for n in range(1, ROW)}
            clues = card_clues(who, hand, at)
            for number, clue in zip(clues[::2], clues[1::2], strict=True):
                options[number][1].append(clue)
            yield [options.pop(truth), *options.values()]
            hand[at] = truth
            count_card(left, truth, who.backs[at], -1)


def fit(questions: list[Options]) -> np.ndarray:
    """The odds that make each question's first option likeliest."""
    chances = torch.tensor([[chance for chance, _ in each] for each in questions]).log()
    padded = [[clues + [CLUES] * (MOST - len(clues)) for _, clues in each] for each in questions]
    clues, logs = torch.from_numpy(np.array(padded)), torch.zeros(CLUES, requires_grad=True)
    optimizer = torch.optim.LBFGS([logs], max_iter=60, line_search_fn="strong_wolfe")

    def surprise() -> torch.Tensor:
        scores = chances + torch.cat([logs, torch.zeros(1)])[clues].sum(2)
        return -scores.log_softmax(1)[:, 0].sum()

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        total = surprise() + SHRINKAGE * logs.square().sum()
        total.backward()  # type: ignore[no-untyped-call]
        return total

    before = surprise().item()
    optimizer.step(loss)  # type: ignore[no-untyped-call]
    print(f"{len(questions)} questions: {(before - surprise().item()) / len(questions):.3f} nats")
    return logs.detach().double().exp().numpy()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.fit_belief", description=__doc__)
    parser.add_argument("--rounds", type=int, default=500, help="at each player count")
    torch.set_num_threads(1)
    hands, dice = list(hidden_hands(parser.parse_args().rounds)), new_dice(Random(0))
    odds = fit([each for hand in hands[::2] for each in card_questions(*hand)])
    belief, questions = odds.tolist(), []
    for who, cards, players in hands:
        decoys = [deal_hand(who, cards, players, belief, dice) for _ in range(DECOYS)]
        questions.append([(1.0, hand_clues(who, each.hand, players)) for each in (who, *decoys)])
    ODDS_FILE.write_text(json.dumps((odds * fit(questions)).round(2).clip(0.01).tolist()) + "\n")


if __name__ == "__main__":
    main()
