"""A Numba type for a list that is cut from a stack, and the machine code that reaches into one."""

from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import (
    intrinsic,
    lower_builtin,
    models,
    register_model,
)

STACK = 1 << 28  # bytes, of which only those used are ever touched
_stack = np.zeros(STACK // 8, np.int64)  # the first number counts the bytes in use
binding.add_symbol("scout_stack", _stack.ctypes.data)
_WORD, _BYTE = ir.IntType(64), ir.IntType(8)
OPTIONS = {"error_model": "numpy"}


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
def in_use(_: Any) -> Any:
    return types.CPointer(types.int64)(), lambda _c, builder, _s, _a: _base(builder)


@intrinsic
def header(_: Any, items: Any) -> Any:
    return types.CPointer(types.int64)(items), lambda _c, _b, _s, args: args[0]


@intrinsic
def cut(_: Any, like: Any, capacity: Any) -> Any:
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
def get_item(_: Any, items: Any, at: Any) -> Any:
    return items.item(items, types.int64), lambda c, builder, _s, args: _read(
        c, builder, items, *args
    )


@intrinsic
def set_item(_: Any, items: Any, at: Any, item: Any) -> Any:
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
