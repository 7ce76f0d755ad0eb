"""Lists that cost Numba next to nothing, so that code written for plain Python compiles well.

Numba's own lists are counted and live on the heap, which took most of self-play's time.
`lean` gives a function lists that are cut from a stack instead. They have little room to grow,
and nothing is freed until a `scoped` function returns.
"""

import ast
import inspect
from collections.abc import Callable
from textwrap import dedent
from typing import Any, TypeVar

from numba.extending import overload

from tools.train.list_operations import appended, filled
from tools.train.stack import OPTIONS, in_use

ROOM = 400  # items that a list written as `[a, b]` can grow by; any other can grow by one
Function = TypeVar("Function", bound=Callable[..., object])


class _Rewrite(ast.NodeTransformer):
    """Rewrites `[a] * n`, `[a, b]` and `name: list[int] = []`. Any other `[]` stays Numba's own."""

    def visit_BinOp(self, node: Any) -> Any:
        if isinstance(node.left, ast.List) and isinstance(node.op, ast.Mult):
            return _call("_filled", self.visit(node.left.elts[0]), node.right, ast.Constant(1))
        return self.generic_visit(node)

    def visit_List(self, node: Any) -> Any:
        self.generic_visit(node)
        if not node.elts:
            return node
        items = _call("_filled", node.elts[0], ast.Constant(1), ast.Constant(ROOM))
        for item in node.elts[1:]:
            items = _call("_appended", items, item)
        return items

    def visit_AnnAssign(self, node: Any) -> Any:
        if ast.unparse(node).endswith(": list[int] = []"):
            node.value = _call("_filled", *map(ast.Constant, (0, 0, ROOM)))
        return self.generic_visit(node)


def _call(name: Any, *args: Any) -> Any:
    return ast.Call(ast.Name(name, ast.Load()), list(args), [])


def _rewritten(function: Any) -> Any:
    tree = _Rewrite().visit(ast.parse(dedent(inspect.getsource(function))))
    tree.body[0].decorator_list = []
    ast.increment_lineno(ast.fix_missing_locations(tree), function.__code__.co_firstlineno - 1)
    names = {**function.__globals__, "_filled": filled, "_appended": appended}
    exec(compile(tree, function.__code__.co_filename, "exec"), names)
    return names[function.__name__]


def lean(function: Function, body: Callable[..., object] | None = None) -> Function:
    """Lets compiled code call the function. It then runs `body`, if one is given."""
    overload(function, strict=False, jit_options=OPTIONS)(
        lambda *args: _rewritten(body or function)
    )
    return function


def scoped(function: Function) -> Function:
    """As `lean`, and frees the function's lists when it returns. So it must return none."""

    def inner(*args: Any) -> Any:
        raise NotImplementedError  # only a name for compiled code to call

    def outer(*args: Any) -> Any:
        used = in_use()[0]
        result = inner(*args)
        in_use()[0] = used
        return result

    lean(inner, function)
    overload(function, strict=False)(lambda *args: outer)
    return function
