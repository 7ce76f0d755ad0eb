"""Questions for the bots and the coach, which think in a worker and are sent one seat's view."""

import json
from collections.abc import Sequence

from scout import record
from scout.coach.decisions import Decided, Verdict
from scout.coach.explanation import Explanation, explanation_from_json
from scout.coach.skill import Rating
from scout.rules.moves import Decision
from scout.rules.view import View
from scout.session import Session
from scout.table.bots import Question
from scout.wire import Json, decision_from_json, decision_to_json, view_to_json
from web.platform import cache
from web.platform.browser import Browser, BrowserError

CACHED = ("judge", "review", "explain", "rate")  # the asks that a second look at a game repeats


async def decide(browser: Browser, question: Question) -> Decision:
    kind = "flip" if question.flip else "move"
    answer = await ask(browser, question.view, ask=kind, bot=question.level, seed=question.seed)
    return decision_from_json(answer[kind])


async def advise(browser: Browser, view: View, flip: bool) -> Decision:
    about = {"log": None} if flip else {}  # with no log, the question is the flip
    return decision_from_json((await ask(browser, view, ask="hint", **about))["best"])


async def judge(browser: Browser, view: View, played: Decision) -> Verdict:
    return _verdict(await ask(browser, view, ask="judge", played=decision_to_json(played)))


async def explain(browser: Browser, view: View, better: Decision, worse: Decision) -> Explanation:
    made = {"better": decision_to_json(better), "worse": decision_to_json(worse)}
    return explanation_from_json(await ask(browser, view, ask="explain", **made))


async def review(browser: Browser, moves: Sequence[Decided]) -> list[Verdict]:
    """For moves that one seat made one after another."""
    (first, _), (last, move) = moves[0], moves[-1]
    assert not isinstance(move, bool)
    answer = await ask(browser, last.after(move), ask="review", since=len(first.log))
    return list(map(_verdict, answer["verdicts"]))


async def rate(browser: Browser, session: Session, seat: int) -> Rating:
    """Luck takes every hand as it was dealt, so this one is sent the whole record."""
    answer = await think(browser, {"ask": "rate", "record": record.write(session), "seat": seat})
    return Rating(losses=tuple(answer.pop("losses")), **answer)


async def ask(browser: Browser, view: View, /, **request: object) -> Json:
    return await think(browser, view_to_json(view) | request)


async def think(browser: Browser, request: Json) -> Json:
    line, cached = json.dumps(request), request["ask"] in CACHED
    known = cache.recall(browser, line) if cached else None
    reply = known or await browser.think(line)
    answer: Json = json.loads(reply)
    if "error" in answer:
        raise BrowserError(answer["error"])
    if cached and not known:
        cache.keep(browser, line, reply)
    return answer


def _verdict(answer: Json) -> Verdict:
    return Verdict(decision_from_json(answer.pop("best")), **answer)
