"""Lists that cost Numba next to nothing, so that code written for plain Python compiles well.

Numba's own lists are counted and live on the heap, which took most of self-play's time.
`lean` gives a function lists that are cut from a stack instead. They have little room to grow,
and nothing is freed until a `scoped` function returns.
"""

import ast
import inspect
import operator
from collections.abc import Callable
from functools import wraps
from textwrap import dedent
from typing import Any, TypeVar

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import (
    intrinsic,
    lower_builtin,
    models,
    overload,
    overload_method,
    register_jitable,
    register_model,
)

STACK = 1 << 28  # bytes, of which only those used are ever touched
ROOM = 400  # items that a list written as `[a, b]` can grow by; any other can grow by one
_stack = np.zeros(STACK // 8, np.int64)  # the first number counts the bytes in use
binding.add_symbol("scout_stack", _stack.ctypes.data)
_WORD, _BYTE = ir.IntType(64), ir.IntType(8)
_OPTIONS = {"error_model": "numpy"}
Function = TypeVar("Function", bound=Callable[..., object])


class Stacked(types.IterableType):
    """A pointer to a length, a capacity and the items."""

    def __init__(self, item: Any) -> None:
        self.item = item
        self.stored = types.int32 if item == types.int64 else item
        super().__init__(f"Stacked({item})")

    @property
    def iterator_type(self) -> Any:
        return Walk(self)


class Walk(types.SimpleIteratorType):
    def __init__(self, over: Any) -> None:
        self.over = over
        super().__init__(f"Walk({over})", over.item)


@register_model(Stacked)
class _StackedModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _WORD.as_pointer())


@register_model(Walk)
class _WalkModel(models.StructModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        members = [("over", kind.over), ("at", types.EphemeralPointer(types.int64))]
        super().__init__(manager, kind, members)


def _base(builder: Any) -> Any:
    module = builder.module
    return module.globals.get("scout_stack") or ir.GlobalVariable(module, _WORD, "scout_stack")


def _place(context: Any, builder: Any, kind: Any, pointer: Any, at: Any) -> Any:
    items = builder.gep(pointer, [_WORD(2)])
    return builder.gep(
        builder.bitcast(items, context.get_data_type(kind.stored).as_pointer()), [at]
    )


def _read(context: Any, builder: Any, kind: Any, pointer: Any, at: Any) -> Any:
    stored = context.unpack_value(builder, kind.stored, _place(context, builder, kind, pointer, at))
    return context.cast(builder, stored, kind.stored, kind.item)


@intrinsic
def _in_use(_: Any) -> Any:
    return types.CPointer(types.int64)(), lambda _c, builder, _s, _a: _base(builder)


@intrinsic
def _header(_: Any, items: Any) -> Any:
    return types.CPointer(types.int64)(items), lambda _c, _b, _s, args: args[0]


@intrinsic
def _cut(_: Any, like: Any, capacity: Any) -> Any:
    """A list of items like this one, or like those of this list."""
    kind = like if isinstance(like, Stacked) else Stacked(types.unliteral(like))

    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        base, size = _base(builder), context.get_abi_sizeof(context.get_data_type(kind.stored))
        used = builder.load(base)
        taken = builder.and_(builder.add(builder.mul(args[1], _WORD(size)), _WORD(31)), _WORD(-16))
        builder.store(builder.add(used, taken), base)
        with cgutils.if_unlikely(builder, builder.icmp_signed(">", used, _WORD(STACK // 2))):
            context.call_conv.return_user_exc(builder, MemoryError, ("the stack is full",))
        start = builder.gep(
            builder.bitcast(base, _BYTE.as_pointer()), [builder.add(used, _WORD(16))]
        )
        return builder.bitcast(start, _WORD.as_pointer())

    return kind(like, types.int64), emit


@intrinsic
def _get(_: Any, items: Any, at: Any) -> Any:
    return items.item(items, types.int64), lambda c, builder, _s, args: _read(
        c, builder, items, *args
    )


@intrinsic
def _set(_: Any, items: Any, at: Any, item: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> None:
        place = _place(context, builder, items, args[0], args[1])
        context.pack_value(builder, items.stored, args[2], place)

    return types.none(items, types.int64, items.stored), emit


@lower_builtin("getiter", Stacked)
def _start_walk(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    walk = context.make_helper(builder, signature.return_type)
    walk.over, walk.at = args[0], cgutils.alloca_once_value(builder, _WORD(0))
    return walk._getvalue()


@lower_builtin("iternext", Walk)
@iternext_impl(RefType.UNTRACKED)
def _walk_on(context: Any, builder: Any, signature: Any, args: Any, result: Any) -> None:
    walk = context.make_helper(builder, signature.args[0], args[0])
    at = builder.load(walk.at)
    more = builder.icmp_signed("<", at, builder.load(walk.over))
    result.set_valid(more)
    with builder.if_then(more):
        result.yield_(_read(context, builder, signature.args[0].over, walk.over, at))
        builder.store(builder.add(at, _WORD(1)), walk.at)


@register_jitable(forceinline=True)
def _new(like: Any, length: int, room: int) -> Any:
    items = _cut(like, length + room)
    _header(items)[0], _header(items)[1] = length, length + room
    return items


@register_jitable(forceinline=True)
def _filled(item: Any, length: int, room: int) -> Any:
    items = _new(item, length, room)
    for at in range(length):
        _set(items, at, item)
    return items


@register_jitable(forceinline=True)
def _with(items: Any, item: Any) -> Any:
    items.append(item)
    return items


def _operation(name: Any) -> Any:
    """Makes the function a method of stacked lists, or an operator or built-in on them."""

    def register(function: Any) -> Any:
        options = {"strict": False, "jit_options": {"forceinline": True, **_OPTIONS}}
        if isinstance(name, str):
            overload_method(Stacked, name, **options)(wraps(function)(lambda *args: function))
        else:
            overload(name, **options)(
                lambda *args: function if isinstance(args[0], Stacked) else None
            )
        return function

    return register


@_operation(len)
def _len(items: Any) -> Any:
    return _header(items)[0]


@_operation(bool)
def _bool(items: Any) -> Any:
    return len(items) > 0


@_operation(operator.not_)
def _not(items: Any) -> Any:
    return len(items) == 0


@overload(operator.getitem, jit_options={"forceinline": True})
def _getitem(items: Any, at: Any) -> Any:
    def item(items: Any, at: Any) -> Any:
        return _get(items, at + len(items) if at < 0 else at)

    def part(items: Any, at: Any) -> Any:
        start, stop = at.start, min(at.stop, len(items))
        some = _new(items, max(stop - start, 0), 1)
        for place in range(stop - start):
            _set(some, place, _get(items, start + place))
        return some

    if isinstance(items, Stacked):
        return part if isinstance(at, types.SliceType) else item
    return None


@_operation(operator.setitem)
def _setitem(items: Any, at: int, item: Any) -> None:
    _set(items, at + len(items) if at < 0 else at, item)


@_operation(operator.add)
def _add(items: Any, more: Any) -> Any:
    both = _new(items, 0, len(items) + len(more) + 1)
    both.extend(items)
    both.extend(more)
    return both


@_operation(sum)
def _sum(items: Any) -> Any:
    total = 0
    for item in items:
        total += item
    return total


@_operation("copy")
def _copy(items: Any) -> Any:
    return items[:]


@_operation("append")
def _append(items: Any, item: Any) -> None:
    length = len(items)
    if length == _header(items)[1]:
        raise MemoryError("a stacked list is full")
    _set(items, length, item)
    _header(items)[0] = length + 1


@_operation("extend")
def _extend(items: Any, more: Any) -> None:
    for item in more:
        items.append(item)


@_operation("insert")
def _insert(items: Any, to: int, item: Any) -> None:
    items.append(item)
    for at in range(len(items) - 1, to, -1):
        _set(items, at, _get(items, at - 1))
    _set(items, to, item)


@_operation("index")
def _index(items: Any, wanted: Any) -> Any:
    for at, item in enumerate(items):
        if item == wanted:
            return at
    raise ValueError("not in the list")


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
            items = _call("_with", items, item)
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
    names = {**function.__globals__, "_filled": _filled, "_with": _with}
    exec(compile(tree, function.__code__.co_filename, "exec"), names)
    return names[function.__name__]


def lean(function: Function, body: Callable[..., object] | None = None) -> Function:
    """Lets compiled code call the function. It then runs `body`, if one is given."""
    overload(function, strict=False, jit_options=_OPTIONS)(
        lambda *args: _rewritten(body or function)
    )
    return function


def scoped(function: Function) -> Function:
    """As `lean`, and frees the function's lists when it returns. So it must return none."""

    def inner(*args: Any) -> Any:
        raise NotImplementedError  # only a name for compiled code to call

    def outer(*args: Any) -> Any:
        used = _in_use()[0]
        result = inner(*args)
        _in_use()[0] = used
        return result

    lean(inner, function)
    overload(function, strict=False)(lambda *args: outer)
    return function
