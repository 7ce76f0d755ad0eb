"""Who can take a seat, and how each is asked for a decision."""

import json
import shlex
import subprocess
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from scout import bots
from scout.errors import MalformedError, ScoutError
from scout.levels import LEVELS, Level
from scout.rules.moves import Move
from scout.rules.view import View
from scout.wire import Json, checked, field, move_from_json, view_to_json

_LONGEST_ANSWER = 1 << 16


class EntrantError(ScoutError):
    """A bot hung, died or broke the rules. The message names it."""


class Entrant(NamedTuple):
    name: str  # one of our levels, or the `bot` that a program is asked for
    command: tuple[str, ...] = ()

    @staticmethod
    def parse(text: str) -> "Entrant":
        """`LEVEL`, or `NAME=COMMAND` for an outside program."""
        name, _, command = text.partition("=")
        try:
            entrant = Entrant(name.strip(), tuple(shlex.split(command)))
        except ValueError as error:
            raise MalformedError(f"the command of {name} cannot be read: {error}") from None
        if not (entrant.name and entrant.command) and text not in LEVELS:
            raise MalformedError(f"{text!r} is neither {', '.join(LEVELS)} nor NAME=COMMAND")
        return entrant


class OwnBot(NamedTuple):
    name: Level

    def flip(self, view: View, seed: int) -> bool:
        return bots.choose_flip(self.name, view, seed)

    def move(self, view: View, seed: int) -> Move:
        return bots.choose_move(self.name, view, seed)

    def close(self) -> None:
        """There is nothing to stop."""


class Program:
    """An outside program, which runs until `close`."""

    def __init__(self, entrant: Entrant, timeout: float) -> None:
        self.name = entrant.name
        self._timeout = timeout
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        try:
            self._process = subprocess.Popen(
                entrant.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        except OSError as error:
            raise EntrantError(f"{self.name} could not be started: {error}") from None
        Thread(target=self._relay, daemon=True).start()

    def flip(self, view: View, seed: int) -> bool:
        return field(self._ask("flip", view, seed), "flip", bool)

    def move(self, view: View, seed: int) -> Move:
        return move_from_json(field(self._ask("move", view, seed), "move", dict))

    def close(self) -> None:
        self._requests.put(b"")
        self._process.kill()
        self._process.wait()

    def _ask(self, ask: str, view: View, seed: int) -> Json:
        request = {"ask": ask, "bot": self.name, "seed": seed, **view_to_json(view)}
        self._requests.put(f"{json.dumps(request)}\n".encode())
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            raise EntrantError(f"{self.name} hung: no answer in {self._timeout:g} s") from None
        if not line:
            raise EntrantError(f"{self.name} died before it answered")
        try:
            answer = checked(json.loads(line), dict, "an answer")
        except (ValueError, RecursionError):
            raise MalformedError(f"{line[:60]!r} is not a JSON object") from None
        if answer.get("error"):
            raise EntrantError(f"{self.name} refused a request: {answer['error']}")
        return answer

    def _relay(self) -> None:
        """In a thread of its own, since a pipe can block for ever in either direction."""
        assert self._process.stdin
        assert self._process.stdout
        with suppress(OSError), self._process.stdin as pipe_in, self._process.stdout as pipe_out:
            while request := self._requests.get():
                pipe_in.write(request)
                pipe_in.flush()
                self._answers.put(pipe_out.readline(_LONGEST_ANSWER))
        self._answers.put(b"")


Bot = OwnBot | Program


def start(entrant: Entrant, timeout: float) -> Bot:
    if entrant.command:
        return Program(entrant, timeout)
    if entrant.name not in LEVELS:
        raise EntrantError(f"{entrant.name} is not one of our levels, and has no command")
    return OwnBot(entrant.name)
