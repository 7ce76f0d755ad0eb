"""List the files of the standard library that some imports can come to need."""

import ast
import codecs
import json
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import resolve_name
from typing import Any

# The library imports these inside functions that only a person at a terminal, or a program with
# sockets and processes, would call. An import in our own code still brings them in.
OUT_OF_REACH = {
    "_pyrepl", "argparse", "code", "difflib", "doctest", "email", "getopt", "http",
    "importlib.metadata", "multiprocessing", "pdb", "pydoc", "rlcompleter", "tarfile", "unittest",
    "urllib.request",
}  # fmt: skip


def library() -> dict[str, Any]:
    """The loaded modules that came from the library's zip file, by their path in it."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return {
        spec.origin.partition(".zip/")[2]: spec
        for spec in specs
        if spec and ".zip/" in (spec.origin or "")
    }


def late_imports(spec: Any) -> set[str]:
    """What a module imports inside its functions, which importing it does not reveal."""
    tree = ast.parse(spec.loader.get_source(spec.name))
    names: set[str] = set()
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    base = resolve_name("." * node.level + (node.module or ""), spec.parent)
                    names.update([base, *(f"{base}.{alias.name}" for alias in node.names)])
    return {name for name in names if not any(f"{name}.".startswith(f"{x}.") for x in OUT_OF_REACH)}


def load(names: set[str]) -> None:
    for name in sorted(names):
        with suppress(ImportError):  # not a module, or not one of the library's
            import_module(name)


def main(request: str) -> str:
    wanted = json.loads(request)
    for encoding in wanted["encodings"]:
        codecs.lookup(encoding)
    load(set(wanted["imports"]))
    for spec in library().values():
        load(late_imports(spec))
    return json.dumps(sorted(library()))
