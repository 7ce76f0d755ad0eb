"""One seat's decisions in a game's finished rounds, and their verdicts as they come in."""

from functools import lru_cache
from typing import NamedTuple

from scout.coach.cost import cost
from scout.coach.decisions import Decided, Verdict, decisions
from scout.coach.explanation import Explanation
from scout.rules.game import Game
from web.platform import thinker
from web.platform.browser import Browser

FLIP = -1  # the step of the choice to keep or flip, which comes before move 0
LOG_PER_MOVE = 1000  # a request judges one more move for each this many that it must send again


class Judged(NamedTuple):
    round: int
    step: int
    verdict: Verdict


class RoundAnalysis:
    def __init__(self, game: Game, seat: int) -> None:
        self.number, self.played = len(game.rounds) - 1, game.round
        self._decisions = decisions(game, seat)
        own = [step for step, event in enumerate(game.round.log) if event.seat == seat]
        self.steps = [FLIP, *own]
        self.verdicts: dict[int, Verdict] = {}  # by step
        self.explanations: dict[int, Explanation] = {}  # of the mistakes that have been looked at

    @property
    def done(self) -> bool:
        return len(self.verdicts) == len(self.steps)

    def decided(self, step: int) -> Decided:
        return self._decisions[self.steps.index(step)]

    async def judge_more(self, browser: Browser) -> None:
        at = len(self.verdicts)
        if at:
            made = self._decisions[at : at + 1 + self.steps[at] // LOG_PER_MOVE]
            found = await thinker.review(browser, made)
        else:
            found = [await thinker.judge(browser, *self._decisions[0])]
        self.verdicts.update(zip(self.steps[at:], found, strict=False))

    async def explain(self, browser: Browser, step: int) -> None:
        (view, played), best = self.decided(step), self.verdicts[step].best
        self.explanations[step] = await thinker.explain(browser, view, best, played)


# Kept between screens, and from round to round, so that a second look is instant.
round_analysis = lru_cache(maxsize=60)(RoundAnalysis)


class Analysis:
    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.rounds = [round_analysis(game.through(n), seat) for n in range(len(game.scores()))]

    @property
    def done(self) -> bool:
        return all(each.done for each in self.rounds)

    @property
    def size(self) -> int:
        return sum(len(each.steps) for each in self.rounds)

    def judged(self) -> list[Judged]:
        return [
            Judged(each.number, *pair) for each in self.rounds for pair in each.verdicts.items()
        ]

    def decided(self, judged: Judged) -> Decided:
        return self.rounds[judged.round].decided(judged.step)

    def mistakes(self) -> list[Judged]:
        """The costliest first."""
        found = [judged for judged in self.judged() if judged.verdict.mistake]
        return sorted(found, key=lambda judged: cost(judged.verdict), reverse=True)

    def finest(self) -> Judged | None:
        """The best move that was least obvious, or else just a best one."""
        best = [judged for judged in self.judged() if not judged.verdict.loss]
        return max(best, key=lambda judged: judged.verdict.edge, default=None)

    def chances(self) -> list[float]:
        """Of winning the game, as each round began, and then at the end. Only once `done`."""
        begun = [each.verdicts[FLIP].best_chance for each in self.rounds]
        if self.game.over:
            winners = self.game.winners()
            return [*begun, (self.seat in winners) / len(winners)]
        return [*begun, self.judged()[-1].verdict.played_chance]

    async def judge_more(self, browser: Browser, first: int) -> None:
        """In round `first`, if it has anything left."""
        waiting = (each for each in (self.rounds[first], *self.rounds) if not each.done)
        await next(waiting).judge_more(browser)
