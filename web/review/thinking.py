"""What a review asks the coach, and in which order."""

import asyncio
from collections.abc import Callable

from web.review.analysis import Analysis
from web.ui.context import Context
from web.ui.skill import SkillNote
from web.words.text import _

WORST = 3  # mistakes that the overview shows


class Thinking:
    """One question at a time, so that the mistake in sight never waits behind a queue."""

    def __init__(
        self, context: Context, analysis: Analysis, skill: SkillNote, say_where: Callable[[], None]
    ) -> None:
        self._context, self._analysis, self._skill = context, analysis, skill
        self._say_where = say_where
        self._round = 0
        self._step: int | None = None
        self._moved = asyncio.Event()
        self._redrawing: asyncio.Handle | None = None

    def look_at(self, number: int, step: int | None) -> None:
        """With no step, at the overview."""
        self._round, self._step = number, step
        self._moved.set()

    async def run(self) -> None:
        analysis, rated = self._analysis, False
        while True:
            if mistake := self._unexplained():
                await self._explain(*mistake)
            elif not analysis.done:
                await self._judge_more()
            elif not rated:
                await self._skill.rate([analysis.seat])
                rated = True
            else:
                self._moved.clear()
                await self._moved.wait()

    def _unexplained(self) -> tuple[int, int] | None:
        """The round and the step of a mistake in sight that has no reason yet."""
        analysis, in_sight = self._analysis, []
        if self._step is not None:
            in_sight = [(self._round, self._step)]
        elif analysis.done:  # until then, the costliest keep changing
            in_sight = [(number, step) for number, step, _verdict in analysis.mistakes()[:WORST]]
        for number, step in in_sight:
            studied = analysis.rounds[number]
            verdict = studied.verdicts.get(step)
            if verdict and verdict.mistake and step not in studied.explanations:
                return number, step
        return None

    async def _explain(self, number: int, step: int) -> None:
        await self._analysis.rounds[number].explain(self._context.browser, step)
        self._redraw_soon()
        if (number, step) == (self._round, self._step):
            self._say_where()

    async def _judge_more(self) -> None:
        analysis, browser = self._analysis, self._context.browser
        in_order = self._step is None and analysis.game.over
        await analysis.judge_more(browser, 0 if in_order else self._round)
        self._redraw_soon()
        if analysis.done and self._step is None:
            browser.announce(_("Mistakes found: {n}.").format(n=len(analysis.mistakes())))

    def _redraw_soon(self) -> None:
        """Once the worker has its next question, and only once for answers that were cached."""
        if self._redrawing:
            self._redrawing.cancel()
        self._redrawing = asyncio.get_running_loop().call_soon(self._context.redraw)
