"""Questions for the bots and the coach, which think in a worker and are sent one seat's view."""

import json

from scout.coach.decisions import Verdict
from scout.rules.moves import Decision
from scout.rules.view import View
from scout.table.bots import Question
from scout.wire import Json, move_from_json, move_to_json, view_to_json
from web.platform.browser import Browser, BrowserError


async def decide(browser: Browser, question: Question) -> Decision:
    kind = "flip" if question.flip else "move"
    answer = await ask(browser, question.view, ask=kind, bot=question.level, seed=question.seed)
    return _decision(answer[kind])


async def advise(browser: Browser, view: View, flip: bool) -> Decision:
    about = {"log": None} if flip else {}  # with no log, the question is the flip
    return _decision((await ask(browser, view, ask="hint", **about))["best"])


async def judge(browser: Browser, view: View, played: Decision) -> Verdict:
    made = played if isinstance(played, bool) else move_to_json(played)
    answer = await ask(browser, view, ask="judge", played=made)
    return Verdict(_decision(answer.pop("best")), **answer)


async def ask(browser: Browser, view: View, /, **request: object) -> Json:
    answer: Json = json.loads(await browser.think(json.dumps(view_to_json(view) | request)))
    if "error" in answer:
        raise BrowserError(answer["error"])
    return answer


def _decision(data: object) -> Decision:
    return data if isinstance(data, bool) else move_from_json(data)
