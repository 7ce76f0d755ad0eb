"""List the files of the standard library that some imports can come to need."""

import codecs
import dis
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import resolve_name
from types import CodeType
from typing import Any

# The library imports these inside functions that only a person at a terminal, or a program with
# sockets and threads, would call. An import in our own code still brings them in.
OUT_OF_REACH = {
    "_pyrepl", "argparse", "code", "concurrent.futures.interpreter", "concurrent.futures.process",
    "concurrent.futures.thread", "difflib", "doctest", "email", "getopt", "gzip", "http",
    "importlib.metadata", "importlib.readers", "importlib.resources", "ipaddress",
    "multiprocessing", "pdb", "pickle", "pkgutil", "pprint", "py_compile", "pydoc",
    "pyodide._nodesock_transport", "rlcompleter", "ssl", "statistics", "tarfile", "tracemalloc",
    "unittest", "urllib.error", "urllib.request",
}  # fmt: skip

# The library does without these if they are missing.
OPTIONAL = ("bz2", "compression.zstd", "lzma", "ssl", "_ssl")

# Python's C code imports this, where no scan can see it.
IMPORTED_FROM_C = {"_pylong"}


def loaded() -> list[Any]:
    """The specs of the loaded modules that are written in Python: frozen, or in the zip file."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return [spec for spec in specs if spec and (spec.origin == "frozen" or path_in_zip(spec))]


def path_in_zip(spec: Any) -> str:
    return str(spec.origin).partition(".zip/")[2]


def late_imports(code: CodeType, package: str) -> Iterator[str]:
    """What a module imports inside its functions, which importing it does not reveal."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            for name, level, members in dis._find_imports(inner):  # type: ignore[attr-defined]
                module = resolve_name("." * level + name, package)
                yield from (module, *(f"{module}.{member}" for member in members or ()))
            yield from late_imports(inner, package)


def among(name: str, packages: Iterable[str]) -> bool:
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def load(names: Iterable[str]) -> None:
    for name in names:
        with suppress(ImportError):  # not a module, or not one that Pyodide has
            import_module(name)


def main(request: str) -> str:
    wanted = json.loads(request)
    for name in [*OPTIONAL, *sys.modules]:
        if among(name, OPTIONAL):
            sys.modules[name] = None  # type: ignore[assignment]
    for encoding in wanted["encodings"]:
        codecs.lookup(encoding)
    load([*wanted["imports"], *IMPORTED_FROM_C])
    scanned: set[str] = set()
    while fresh := {spec.name: spec for spec in loaded() if spec.name not in scanned}:
        scanned |= fresh.keys()
        for name, spec in fresh.items():
            late = late_imports(spec.loader.get_code(name), spec.parent)
            load(each for each in late if not among(each, OUT_OF_REACH))
    return json.dumps(sorted({path_in_zip(spec) for spec in loaded()} - {""}))
