"""Follow import statements, to find which files some code can come to need."""

import ast
import sys
from collections.abc import Iterable, Iterator
from functools import cache

from tools.site.files import Files


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


@cache
def imported(path: str, source: bytes) -> tuple[tuple[str, bool], ...]:
    """Each name that may be a module which the file imports, and whether a function does it."""
    return tuple(_imported(ast.parse(source, path), path.split("/")[:-1], late=False))


def at_once(files: Files) -> list[str]:
    """What the files import as they load, as far as it is among them or in the standard library."""
    names = {name for path in files for name, late in imported(path, files[path]) if not late}
    library = {name for name in names if name in sys.stdlib_module_names}
    return sorted(library | names & set(map(module_name, files)))


def reachable(roots: Iterable[str], files: Files, postponed: tuple[str, ...] = ()) -> Files:
    """`roots` and all that they import, bar what a function imports from `postponed` folders."""
    paths = {module_name(path): path for path in files}
    found: Files = {}
    pending = list(roots)
    while pending:
        path = pending.pop()
        if path not in found:
            found[path] = files[path]
            for name, late in imported(path, files[path]):
                if name in paths and not (late and paths[name].startswith(postponed)):
                    pending.append(paths[name])
            if parent := paths.get(module_name(path).rpartition(".")[0]):
                pending.append(parent)
    return found


def _imported(node: ast.AST, package: list[str], late: bool) -> Iterator[tuple[str, bool]]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, late) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = package[: len(package) + 1 - node.level] if node.level else []
        module = ".".join(filter(None, [*base, node.module]))
        yield module, late
        yield from ((f"{module}.{alias.name}", late) for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        for child in node.orelse:
            yield from _imported(child, package, late)
    elif not isinstance(node, ast.expr):
        late = late or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for inner in ast.iter_child_nodes(node):
            yield from _imported(inner, package, late)
