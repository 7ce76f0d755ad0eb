"""Pieces that many screens use."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVarTuple

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from web.text import language
from web.views.icons import icon

Args = TypeVarTuple("Args")


def remembered(view: Callable[[*Args], Node]) -> Callable[[*Args], Markup]:
    """Render a piece once for the same arguments: most of the page is the same after a tap."""

    @lru_cache(maxsize=128)
    def rendered(_language: str, args: tuple[*Args]) -> Markup:
        return Markup(h.fragment[view(*args)])

    @wraps(view)
    def lookup(*args: *Args) -> Markup:
        return rendered(language(), args)

    return lookup


def button(
    label: Node, action: str, value: object = None, look: str = "", **attributes: Any
) -> Element:
    """`data_key` gives it a shortcut (keys.js), and `data_focus` may give it focus (focus.js)."""
    data_value = None if value is None else str(value)
    return h.button(
        type="button", class_=look or None, data_action=action, data_value=data_value, **attributes
    )[label]


def labelled(name: str, label: str) -> Node:
    return [icon(name), h.span[label]]


def icon_button(
    name: str, label: str, action: str, value: object = None, **attributes: Any
) -> Element:
    return button(icon(name), action, value, "round", aria_label=label, title=label, **attributes)


def variables(**values: float) -> str:
    """For `data-vars`, which dom.js turns into CSS variables: the CSP forbids `style`."""
    return ";".join([f"--{name}:{value:g}" for name, value in values.items()])


def choice(kind: str, name: str, value: str, label: Node, checked: bool) -> Element:
    field = h.input(type=kind, name=name, value=value, checked=checked, id=f"{name}-{value}")
    return h.label(class_=kind)[field, h.span[label]]


def segments(legend: str, name: str, options: dict[str, str], chosen: str) -> Element:
    radios = [
        choice("radio", name, value, text, value == chosen) for value, text in options.items()
    ]
    return h.fieldset[h.legend[legend], h.div(".segments")[radios]]


def options(labels: dict[str, str], chosen: str) -> Node:
    return [h.option(value=value, selected=value == chosen)[text] for value, text in labels.items()]


def scrolling(label: str, content: Node) -> Element:
    """A table that may be wider than the screen; the keyboard must be able to scroll it."""
    return h.div(".scrolls", role="group", aria_label=label, tabindex="0")[content]
