"""What compiled code can do with a stacked list."""

import operator
from functools import wraps
from typing import Any

from numba import types
from numba.extending import (
    overload,
    overload_method,
    register_jitable,
)

from tools.train.stack import OPTIONS, Stacked, cut, get_item, header, set_item


@register_jitable(forceinline=True)
def _new(like: Any, length: int, room: int) -> Any:
    items = cut(like, length + room)
    header(items)[0], header(items)[1] = length, length + room
    return items


@register_jitable(forceinline=True)
def filled(item: Any, length: int, room: int) -> Any:
    items = _new(item, length, room)
    for at in range(length):
        set_item(items, at, item)
    return items


@register_jitable(forceinline=True)
def appended(items: Any, item: Any) -> Any:
    items.append(item)
    return items


def _operation(name: Any) -> Any:
    """Makes the function a method of stacked lists, or an operator or built-in on them."""

    def register(function: Any) -> Any:
        options = {"strict": False, "jit_options": {"forceinline": True, **OPTIONS}}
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
    return header(items)[0]


@_operation(bool)
def _bool(items: Any) -> Any:
    return len(items) > 0


@_operation(operator.not_)
def _not(items: Any) -> Any:
    return len(items) == 0


@overload(operator.getitem, jit_options={"forceinline": True})
def _getitem(items: Any, at: Any) -> Any:
    def item(items: Any, at: Any) -> Any:
        return get_item(items, at + len(items) if at < 0 else at)

    def part(items: Any, at: Any) -> Any:
        start, stop = at.start, min(at.stop, len(items))
        some = _new(items, max(stop - start, 0), 1)
        for place in range(stop - start):
            set_item(some, place, get_item(items, start + place))
        return some

    if isinstance(items, Stacked):
        return part if isinstance(at, types.SliceType) else item
    return None


@_operation(operator.setitem)
def _setitem(items: Any, at: int, item: Any) -> None:
    set_item(items, at + len(items) if at < 0 else at, item)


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
    if length == header(items)[1]:
        raise MemoryError("a stacked list is full")
    set_item(items, length, item)
    header(items)[0] = length + 1


@_operation("extend")
def _extend(items: Any, more: Any) -> None:
    for item in more:
        items.append(item)


@_operation("insert")
def _insert(items: Any, to: int, item: Any) -> None:
    items.append(item)
    for at in range(len(items) - 1, to, -1):
        set_item(items, at, get_item(items, at - 1))
    set_item(items, to, item)


@_operation("index")
def _index(items: Any, wanted: Any) -> Any:
    for at, item in enumerate(items):
        if item == wanted:
            return at
    raise ValueError("not in the list")
