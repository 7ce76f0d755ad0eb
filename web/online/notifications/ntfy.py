"""The requests that we make of an ntfy server."""

import json
from collections.abc import Awaitable
from contextlib import suppress
from enum import Enum, auto

from web.platform.online.notifier import Notifier, Subscription

MOST_TOPICS = 50  # for one browser
_DAILY_LIMIT, _UNKNOWN_PUSH_SERVICE = 42908, 40039  # ntfy's own codes


class PushFault(Enum):
    UNREACHABLE = auto()
    BUSY = auto()
    USED_UP = auto()  # today's messages from this address
    REFUSED = auto()
    NO_PUSH = auto()  # the browser has no push service, or none that the server knows


class PushError(Exception):
    def __init__(self, fault: PushFault) -> None:
        self.fault = fault


async def server_key(notifier: Notifier) -> str:
    config = await _checked(notifier.request("GET", "/v1/config"))
    if key := config.get("web_push_public_key"):
        return str(key)
    raise PushError(PushFault.REFUSED)


async def register(notifier: Notifier, subscription: Subscription, topics: list[str]) -> None:
    """These topics replace all that it had."""
    body = json.dumps(subscription._asdict() | {"topics": topics})
    await _checked(notifier.request("POST", "/v1/webpush", body))


async def unregister(notifier: Notifier, subscription: Subscription) -> None:
    body = json.dumps({"endpoint": subscription.endpoint})
    await _checked(notifier.request("DELETE", "/v1/webpush", body))


def publish(notifier: Notifier, topic: str, word: str) -> Awaitable[object]:
    """At once. The server is asked to keep no copy, and to send none to its own apps' service."""
    return _checked(notifier.request("POST", f"/{topic}?cache=no&firebase=no", word))


async def _checked(request: Awaitable[tuple[int, str]]) -> dict[str, object]:
    status, text = await request
    answer: dict[str, object] = {}
    with suppress(ValueError, TypeError):
        answer = dict(json.loads(text))
    if status == 200:
        return answer
    if answer.get("code") == _UNKNOWN_PUSH_SERVICE:
        raise PushError(PushFault.NO_PUSH)
    if status == 429:
        raise PushError(PushFault.USED_UP if answer.get("code") == _DAILY_LIMIT else PushFault.BUSY)
    raise PushError(PushFault.REFUSED if status else PushFault.UNREACHABLE)
