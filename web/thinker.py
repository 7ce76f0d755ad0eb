"""Questions for the bots, which think in a worker and are sent one seat's view."""

import json

from scout.coach.decisions import Verdict
from scout.levels import Level
from scout.rules.moves import Move
from scout.rules.view import View
from scout.session import Session
from scout.wire import Json, move_from_json, move_to_json, view_to_json
from web.host import Host, HostError

Decision = Move | bool  # a move, or whether to flip the hand

ADVISER: Level = "hard"  # whose evaluation the review uses too


async def decide(host: Host, session: Session, level: Level, seed: int) -> Decision:
    """What a bot of this level would do for the seat whose decision is awaited."""
    seat = session.to_act()
    assert seat is not None
    ask = "move" if session.game.round.oriented else "flip"
    answer = await _ask(host, session.game.view(seat), ask=ask, bot=level, seed=seed)
    return _decision(answer[ask])


async def bot_decision(host: Host, session: Session) -> Decision:
    seat = session.to_act()
    level = None if seat is None else session.players[seat].level
    assert level
    return await decide(host, session, level, session.bot_seed())


async def advise(host: Host, session: Session) -> Decision:
    return await decide(host, session, ADVISER, seed=0)


async def judge(host: Host, view: View, played: Decision) -> Verdict:
    made = played if isinstance(played, bool) else move_to_json(played)
    answer = await _ask(host, view, ask="judge", played=made)
    return Verdict(_decision(answer.pop("best")), **answer)


async def _ask(host: Host, view: View, **request: object) -> Json:
    answer: Json = json.loads(await host.think(json.dumps(view_to_json(view) | request)))
    if "error" in answer:
        raise HostError(answer["error"])
    return answer


def _decision(data: object) -> Decision:
    return data if isinstance(data, bool) else move_from_json(data)
