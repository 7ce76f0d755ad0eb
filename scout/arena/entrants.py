"""Who can take a seat: one of our bots, Python code, or an outside program."""

import re
import shlex
import sys
from pathlib import Path
from shutil import which
from typing import NamedTuple, cast

from scout import bots
from scout.arena.contestant import Contestant
from scout.arena.python import Code, PythonBot, load
from scout.errors import MalformedError
from scout.levels import BOTS, BotName
from scout.rules.moves import Move
from scout.rules.view import View

_MEMBER = re.compile(r"(.+\.py|[\w.]+):(\w+)")


class Entrant(NamedTuple):
    """One of our bots, if it has only a name."""

    name: str
    command: tuple[str, ...] = ()  # of a program
    source: tuple[str, str] | None = None  # a Python file or module, and a member of it or ""
    code: Code | None = None

    @staticmethod
    def of(given: "Entrant | str | Code") -> "Entrant":
        if isinstance(given, Entrant):
            return given
        if isinstance(given, str):
            return Entrant.parse(given)
        name = getattr(given, "__name__", type(given).__name__)
        PythonBot(name, given)  # refuses what cannot play
        return Entrant(name, code=given)

    @staticmethod
    def parse(text: str) -> "Entrant":
        """`BOT`, `FILE.py`, `FILE.py:FUNCTION`, `MODULE:FUNCTION` or `NAME=COMMAND`."""
        name, named, rest = (part.strip() for part in text.partition("="))
        if not named and name in BOTS:
            return Entrant(name)
        if not named and (source := _source(name)):
            return Entrant(name.removesuffix(".py"), source=source)
        if name and (command := _words(name, rest)):
            source = _source(command[0]) if len(command) == 1 and not which(command[0]) else None
            return Entrant(name, source=source) if source else Entrant(name, command)
        forms = "FILE.py, FILE.py:FUNCTION, MODULE:FUNCTION nor NAME=COMMAND"
        raise MalformedError(f"{text!r} is neither {', '.join(BOTS)}, {forms}")

    @property
    def level(self) -> BotName | None:
        ours = not (self.command or self.source) and self.code is None
        return cast(BotName, self.name) if ours else None

    def in_this_process(self) -> Contestant:
        """For any entrant but a program."""
        code = load(self.name, *self.source) if self.source else self.code
        return OwnBot(cast(BotName, self.name)) if code is None else PythonBot(self.name, code)


def _source(text: str) -> tuple[str, str] | None:
    if found := _MEMBER.fullmatch(text):
        return found[1], found[2]
    # `python3 bot.py` is a command that lacks its name.
    return (
        (text, "") if text.endswith(".py") and (" " not in text or Path(text).is_file()) else None
    )


def _words(name: str, command: str) -> tuple[str, ...]:
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape = ""  # a backslash is part of a path
    try:
        return tuple(words)
    except ValueError as error:
        raise MalformedError(f"the command of {name} cannot be read: {error}") from None


class OwnBot(NamedTuple):
    name: BotName

    def flip(self, view: View, seed: int) -> bool:
        return bots.choose_flip(self.name, view, seed)

    def move(self, view: View, seed: int) -> Move:
        return bots.choose_move(self.name, view, seed)
