"""An outside program in a seat, asked through the engine protocol."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from queue import Empty, SimpleQueue
from threading import Thread

from scout.arena.children import Child
from scout.arena.contestant import EntrantError
from scout.errors import MalformedError
from scout.rules.moves import Move
from scout.rules.view import View
from scout.wire import (
    Json,
    checked,
    field,
    move_from_json,
    move_to_json,
    public_to_json,
    view_to_json,
)

_LONGEST_ANSWER = 1 << 16


class Program:
    """It runs until its `child` is stopped."""

    def __init__(self, name: str, command: Sequence[str], timeout: float) -> None:
        self.name = name
        self._timeout = timeout
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        try:
            self.child = Child(command)
        except (OSError, ValueError) as error:
            raise EntrantError(f"{name} could not be started: {error}") from None
        Thread(target=self._relay, daemon=True).start()

    def flip(self, view: View, seed: int) -> bool:
        return field(self._ask("flip", view, seed, []), "flip", bool)

    def move(self, view: View, seed: int) -> Move:
        answer = self._ask("move", view, seed, view.legal_moves())
        return move_from_json(field(answer, "move", dict))

    def ask_no_more(self) -> None:
        self._requests.put(b"")

    def _ask(self, ask: str, view: View, seed: int, legal: list[Move]) -> Json:
        request = {"ask": ask, "bot": self.name, "seed": seed, **view_to_json(view)}
        keys = json.dumps(request | public_to_json(view.public)).removesuffix("}")
        self._requests.put(f'{keys}, "legal": [{", ".join(map(_move_text, legal))}]}}\n'.encode())
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            waited = f"no answer in {self._timeout:g} s (does it flush each line?)"
            raise EntrantError(f"{self.name} hung: {waited}") from None
        if not line:
            raise EntrantError(f"{self.name} died before it answered")
        if len(line) > _LONGEST_ANSWER:
            raise MalformedError("the line is longer than 64 KB")
        try:
            answer = checked(json.loads(line), dict, "an answer")
        except (ValueError, RecursionError):
            text = line[:60].decode(errors="replace").strip()
            raise MalformedError(
                f"{text!r} is not a JSON object (notes belong on standard error)"
            ) from None
        if answer.get("error"):
            raise EntrantError(f"{self.name} refused a request: {answer['error']}")
        return answer

    def _relay(self) -> None:
        """In a thread of its own, since a pipe can block for ever in either direction."""
        with suppress(OSError, ValueError):
            while request := self._requests.get():
                self.child.send(request)
                self._answers.put(self.child.output.readline(_LONGEST_ANSWER + 1))
        self._answers.put(b"")


# A request lists hundreds of moves, and nearly all have been listed before.
@lru_cache(maxsize=1 << 14)
def _move_text(move: Move) -> str:
    return json.dumps(move_to_json(move))
