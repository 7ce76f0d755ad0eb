"""Lists that cost Numba next to nothing, so that code written for plain Python compiles well.

Numba's own lists are counted and live on the heap, which took three quarters of self-play's time.
`lean` gives a function lists that are cut from a stack instead. They have little room to grow,
and nothing is freed until a `scoped` function returns.
"""

# mypy: ignore-errors
# Numba reads these functions' signatures, and hands them types and LLVM values.

import ast
import inspect
import operator
from collections.abc import Callable
from functools import wraps
from textwrap import dedent
from typing import TypeVar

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

STACK = 1 << 24  # bytes
ROOM = 400  # items that a list written as `[a, b]` can grow by; any other can grow by one
_stack = np.zeros(STACK // 8, np.int64)  # the first number counts the bytes in use
binding.add_symbol("scout_stack", _stack.ctypes.data)
_WORD, _BYTE = ir.IntType(64), ir.IntType(8)
_OPTIONS = {"error_model": "numpy"}
Function = TypeVar("Function", bound=Callable[..., object])


class Stacked(types.IterableType):
    """A pointer to a length, a capacity and the items."""

    def __init__(self, item):
        self.item = item
        self.stored = types.int32 if item == types.int64 else item
        super().__init__(f"Stacked({item})")

    @property
    def iterator_type(self):
        return Walk(self)


class Walk(types.SimpleIteratorType):
    def __init__(self, over):
        self.over = over
        super().__init__(f"Walk({over})", over.item)


@register_model(Stacked)
class _StackedModel(models.PrimitiveModel):
    def __init__(self, manager, kind):
        super().__init__(manager, kind, _WORD.as_pointer())


@register_model(Walk)
class _WalkModel(models.StructModel):
    def __init__(self, manager, kind):
        members = [("over", kind.over), ("at", types.EphemeralPointer(types.int64))]
        super().__init__(manager, kind, members)


def _base(builder):
    module = builder.module
    return module.globals.get("scout_stack") or ir.GlobalVariable(module, _WORD, "scout_stack")


def _place(context, builder, kind, pointer, at):
    items = builder.gep(pointer, [_WORD(2)])
    return builder.gep(
        builder.bitcast(items, context.get_data_type(kind.stored).as_pointer()), [at]
    )


def _read(context, builder, kind, pointer, at):
    stored = context.unpack_value(builder, kind.stored, _place(context, builder, kind, pointer, at))
    return context.cast(builder, stored, kind.stored, kind.item)


@intrinsic
def _in_use(_):
    return types.CPointer(types.int64)(), lambda _c, builder, _s, _a: _base(builder)


@intrinsic
def _header(_, items):
    return types.CPointer(types.int64)(items), lambda _c, _b, _s, args: args[0]


@intrinsic
def _cut(_, like, capacity):
    """A list of items like this one, or like those of this list."""
    kind = like if isinstance(like, Stacked) else Stacked(types.unliteral(like))

    def emit(context, builder, _signature, args):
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
def _get(_, items, at):
    return items.item(items, types.int64), lambda c, builder, _s, args: _read(
        c, builder, items, *args
    )


@intrinsic
def _set(_, items, at, item):
    def emit(context, builder, _signature, args):
        place = _place(context, builder, items, args[0], args[1])
        context.pack_value(builder, items.stored, args[2], place)

    return types.none(items, types.int64, items.stored), emit


@lower_builtin("getiter", Stacked)
def _start_walk(context, builder, signature, args):
    walk = context.make_helper(builder, signature.return_type)
    walk.over, walk.at = args[0], cgutils.alloca_once_value(builder, _WORD(0))
    return walk._getvalue()


@lower_builtin("iternext", Walk)
@iternext_impl(RefType.UNTRACKED)
def _walk_on(context, builder, signature, args, result):
    walk = context.make_helper(builder, signature.args[0], args[0])
    at = builder.load(walk.at)
    more = builder.icmp_signed("<", at, builder.load(walk.over))
    result.set_valid(more)
    with builder.if_then(more):
        result.yield_(_read(context, builder, signature.args[0].over, walk.over, at))
        builder.store(builder.add(at, _WORD(1)), walk.at)


@register_jitable(forceinline=True)
def _new(like, length, room):
    items = _cut(like, length + room)
    _header(items)[0], _header(items)[1] = length, length + room
    return items


@register_jitable(forceinline=True)
def _filled(item, length, room):
    items = _new(item, length, room)
    for at in range(length):
        _set(items, at, item)
    return items


@register_jitable(forceinline=True)
def _with(items, item):
    items.append(item)
    return items


def _operation(name):
    """Makes the function a method of stacked lists, or an operator or built-in on them."""

    def register(function):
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
def _len(items):
    return _header(items)[0]


@_operation(bool)
def _bool(items):
    return len(items) > 0


@_operation(operator.not_)
def _not(items):
    return len(items) == 0


@overload(operator.getitem, jit_options={"forceinline": True})
def _getitem(items, at):
    def item(items, at):
        return _get(items, at + len(items) if at < 0 else at)

    def part(items, at):
        start, stop = at.start, min(at.stop, len(items))
        some = _new(items, max(stop - start, 0), 1)
        for place in range(stop - start):
            _set(some, place, _get(items, start + place))
        return some

    if isinstance(items, Stacked):
        return part if isinstance(at, types.SliceType) else item
    return None


@_operation(operator.setitem)
def _setitem(items, at, item):
    _set(items, at + len(items) if at < 0 else at, item)


@_operation(operator.add)
def _add(items, more):
    both = _new(items, 0, len(items) + len(more) + 1)
    both.extend(items)
    both.extend(more)
    return both


@_operation(sum)
def _sum(items):
    total = 0
    for item in items:
        total += item
    return total


@_operation("copy")
def _copy(items):
    return items[:]


@_operation("append")
def _append(items, item):
    length = len(items)
    if length == _header(items)[1]:
        raise MemoryError("a stacked list is full")
    _set(items, length, item)
    _header(items)[0] = length + 1


@_operation("extend")
def _extend(items, more):
    for item in more:
        items.append(item)


@_operation("insert")
def _insert(items, to, item):
    items.append(item)
    for at in range(len(items) - 1, to, -1):
        _set(items, at, _get(items, at - 1))
    _set(items, to, item)


@_operation("index")
def _index(items, wanted):
    for at, item in enumerate(items):
        if item == wanted:
            return at
    raise ValueError("not in the list")


class _Rewrite(ast.NodeTransformer):
    """Rewrites `[a] * n`, `[a, b]` and `name: list[int] = []`. Any other `[]` stays Numba's own."""

    def visit_BinOp(self, node):
        if isinstance(node.left, ast.List) and isinstance(node.op, ast.Mult):
            return _call("_filled", self.visit(node.left.elts[0]), node.right, ast.Constant(1))
        return self.generic_visit(node)

    def visit_List(self, node):
        if not self.generic_visit(node).elts:
            return node
        items = _call("_filled", node.elts[0], ast.Constant(1), ast.Constant(ROOM))
        for item in node.elts[1:]:
            items = _call("_with", items, item)
        return items

    def visit_AnnAssign(self, node):
        if ast.unparse(node).endswith(": list[int] = []"):
            node.value = _call("_filled", *map(ast.Constant, (0, 0, ROOM)))
        return self.generic_visit(node)


def _call(name, *args):
    return ast.Call(ast.Name(name, ast.Load()), list(args), [])


def _rewritten(function):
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

    def inner(*args):
        raise NotImplementedError  # only a name for compiled code to call

    def outer(*args):
        used = _in_use()[0]
        result = inner(*args)
        _in_use()[0] = used
        return result

    lean(inner, function)
    overload(function, strict=False)(lambda *args: outer)
    return function
