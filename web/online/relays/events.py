"""Messages as Nostr events. One message may travel in several, since relays mind their times."""

import json
import re
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from scout.online.digest import digest
from scout.online.messages import Message
from web.online.relays.socket import Fields
from web.platform.online.network import Cipher
from web.saves.tables import LIFETIME

STORED, SIGNAL = 8264, 28264  # kinds of event that no NIP has claimed
LARGEST = 8192  # characters in a message's own event
_REMEMBERED = 2000  # events, so that none has its signature checked twice
_TYPES = {
    "id": str,
    "pubkey": str,
    "created_at": int,
    "kind": int,
    "tags": list,
    "content": str,
    "sig": str,
}


class NostrEvent(NamedTuple):
    id: str
    signer: str  # the message's author, or whoever has wrapped it
    time: int
    kind: int
    json: str
    message: Message

    @property
    def key(self) -> str:
        return key_of(self.message)


@lru_cache(maxsize=4096)
def key_of(message: Message) -> str:
    """An id for a message, which is the same in whichever event or tab it travels."""
    return digest(message.author, message.text, size=8)


class Events:
    """Signs and opens one channel's events."""

    def __init__(self, cipher: Cipher, public: str, tag: str) -> None:
        self._cipher, self._public, self._tag = cipher, public, tag
        self._genuine: dict[str, NostrEvent] = {}
        self._said: dict[str, list[str]] = {}  # by author, each text that no other begins with

    def sign(self, kind: int, text: str, time: int) -> NostrEvent:
        signed = self._cipher.sign(self._template(kind, time), text)
        return self._made(signed, Message(self._public, text, signed))

    def renew(self, message: Message, time: int) -> NostrEvent:
        """Another's message is wrapped whole, signature and all. Release 0.2.0 passes over that."""
        own = message.author == self._public
        content = json.loads(message.event)["content"] if own else message.event
        signed = self._cipher.sign_as_is(self._template(STORED, time) | {"content": content})
        return self._made(signed, message)

    def reread(self, text: str) -> NostrEvent | None:
        """An event that this browser has stored, and so has checked. None if it is damaged."""
        event = self._open(_parsed(text), may_wrap=False)
        return event and event._replace(json=text, message=event.message._replace(event=text))

    def trust(self, event: NostrEvent) -> None:
        self._genuine[event.id] = event
        if len(self._genuine) > _REMEMBERED:
            del self._genuine[next(iter(self._genuine))]
        if event.kind == STORED and not self._is_old_news(event.message):
            author, text, _event = event.message
            longer = [each for each in self._said.get(author, []) if not _begins(text, each)]
            self._said[author] = [*longer[-_REMEMBERED:], text]

    def forget(self) -> None:
        """Forget what has been seen, so that the same events count as new again."""
        self._genuine.clear()
        self._said.clear()

    def sift(
        self, answer: Iterable[Fields], kept: Container[str]
    ) -> tuple[list[NostrEvent], list[NostrEvent]]:
        """The events that are this channel's, and those of them that say something new.

        Checking a signature is the slow part, so it is left out for a message that a later and
        longer one repeats. Nothing is taken from such an event but its time.
        """
        opened = filter(
            None, (self._genuine.get(str(e.get("id"))) or self._open(e) for e in answer)
        )
        found, news = list[NostrEvent](), list[NostrEvent]()
        checked: set[str] = set()  # who has signed a later event
        for event in sorted(opened, key=lambda each: (-each.time, -len(each.message.text))):
            old = event.kind == STORED and self._is_old_news(event.message)
            if event.id in self._genuine or (
                old and event.signer in checked and event.key not in kept
            ):
                found.append(self._genuine.get(event.id, event))
            elif all(map(self._cipher.verify, {event.json, event.message.event})):
                self.trust(event)
                found.append(event)
                news += [] if old else [event]
            else:
                continue
            checked.add(event.signer)
        return found, news[::-1]

    def _template(self, kind: int, time: int) -> dict[str, object]:
        tags = [["t", self._tag], ["expiration", str(time + LIFETIME)]]
        return {"kind": kind, "created_at": time, "tags": tags}

    def _made(self, signed: str, message: Message) -> NostrEvent:
        made = json.loads(signed)
        event = NostrEvent(
            made["id"], self._public, made["created_at"], made["kind"], signed, message
        )
        self.trust(event)
        return event

    def _open(self, given: Fields, may_wrap: bool = True) -> NostrEvent | None:
        if any(type(given.get(name)) is not kind for name, kind in _TYPES.items()):
            return None
        if not 0 < given["created_at"] < 2**32:  # no relay could be asked for what follows it
            return None
        if not re.fullmatch("[0-9a-f]{64}", given["pubkey"]):  # a stored event's is not verified
            return None
        whole = json.dumps({name: given[name] for name in _TYPES}, separators=(",", ":"))
        signer, kind, content = given["pubkey"], given["kind"], given["content"]
        if (
            len(whole) <= LARGEST
            and kind in (STORED, SIGNAL)
            and (text := self._cipher.read(content))
        ):
            message = Message(signer, text, whole)
        elif (
            may_wrap
            and (inner := self._open(_parsed(content), False))
            and inner.kind == kind == STORED
        ):
            message = inner.message
        else:
            return None
        return NostrEvent(given["id"], signer, given["created_at"], kind, whole, message)

    def _is_old_news(self, message: Message) -> bool:
        return any(_begins(each, message.text) for each in self._said.get(message.author, ()))


def _begins(longer: str, shorter: str) -> bool:
    """Whether one text begins with the whole lines of the other."""
    return longer.startswith(shorter) and longer[len(shorter) : len(shorter) + 1] in ("", "\n")


def _parsed(text: str) -> Fields:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}
