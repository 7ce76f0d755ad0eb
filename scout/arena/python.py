"""Someone's Python code in a seat: a function that moves, or a whole `Bot`."""

import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from inspect import signature
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, TypeVar

from scout.arena.contestant import EntrantError
from scout.bots import Bot
from scout.rules.moves import Move
from scout.rules.view import View

Code = Bot | Callable[[View], Move] | Callable[[View, Random], Move]
Answer = TypeVar("Answer")


class PythonBot:
    """Without a `flip`, it keeps every hand as dealt."""

    def __init__(self, name: str, code: Code) -> None:
        self.name = name
        move: Any = getattr(code, "move", code)
        flip: Any = getattr(code, "flip", lambda _view: False)
        if isinstance(code, type) or not (callable(move) and callable(flip)):
            raise EntrantError(f"{name} is neither a function nor an object or file with a `move`")
        self.flip: Callable[[View, int], bool] = self._seeded(flip)
        self.move: Callable[[View, int], Move] = self._seeded(move)

    def _seeded(self, decide: Callable[..., Answer]) -> Callable[[View, int], Answer]:
        wants_random = _wants_random(decide)

        def ask(view: View, seed: int) -> Answer:
            with _reporting(f"{self.name} failed"):
                return decide(view, Random(seed)) if wants_random else decide(view)

        return ask


def _wants_random(decide: Callable[..., object]) -> bool:
    """`def move(view, depth=3)` does not: its second argument is its own."""
    try:
        parameters = list(signature(decide).parameters.values())
    except ValueError:  # written in C
        return False
    seconds = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)][1:2]
    return any(p.default is p.empty or p.name == "random" for p in seconds)


def load(name: str, source: str, member: str) -> Code:
    """A file or a module, or one of its members. A class gives an instance."""
    if source.endswith(".py") and not Path(source).is_file():
        raise EntrantError(f"{name} could not be loaded: there is no file {source}")
    with _reporting(f"{name} could not be loaded"):
        module = _import(source)
        code: Any = getattr(module, member) if member else module
        return code() if isinstance(code, type) else code  # type: ignore[no-any-return]


def _import(source: str) -> ModuleType:
    is_file, path = source.endswith(".py"), Path(source).resolve()
    folder = str(path.parent if is_file else Path.cwd())
    if folder not in sys.path:  # as `python FILE` and `python -m MODULE` do
        sys.path.insert(0, folder)
    if not is_file:
        return import_module(source)
    # Named by its whole path: old/bot.py may play new/bot.py.
    spec = spec_from_file_location(str(path).replace(".", "_"), path)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@contextmanager
def _reporting(what: str) -> Iterator[None]:
    """The author needs the lines of their own code, even from another process."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [f for f in frames if f.filename != __file__ and "importlib" not in f.filename]
        lines = [*traceback.format_list(theirs), *traceback.format_exception_only(error)]
        raise EntrantError(f"{what}:\n{''.join(lines).rstrip()}") from error
