"""Pieces that many screens use."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVarTuple

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from scout.session import NAME_LIMIT
from web.ui.actions import Action
from web.ui.icons import icon
from web.words.text import language

# A browser counts UTF-16 units and would cut an emoji in two, so `clean_name` must cut first.
NAME_FIELD_LIMIT = 2 * (NAME_LIMIT + 1)

Args = TypeVarTuple("Args")


def rendered(node: Node) -> Markup:
    """As text, which a `remembered` piece can take as an argument."""
    return Markup(h.fragment[node])


def remembered(view: Callable[[*Args], Node]) -> Callable[[*Args], Markup]:
    """Render a piece once for the same arguments: most of the page is the same after a tap."""

    @lru_cache(maxsize=128)
    def cached(_language: str, args: tuple[*Args]) -> Markup:
        return rendered(view(*args))

    @wraps(view)
    def lookup(*args: *Args) -> Markup:
        return cached(language(), args)

    return lookup


def button(label: Node, action: Action, look: str = "", **attributes: Any) -> Element:
    """`data_key` gives it a shortcut, and `data_focus` may give it focus: see `web.platform`."""
    name, value = action.written()
    return h.button(
        type="button", class_=look or None, data_action=name, data_value=value or None, **attributes
    )[label]


def submit(label: Node, kind: type[Action]) -> Element:
    """Sends its form as an action of this kind."""
    return h.button(".main", type="submit", data_action=kind.hook)[label]


def file_button(name: str, label: str, kind: type[Action], most_bytes: int) -> Element:
    """Sends a file as an action of this kind. A longer one is cut off one byte past the limit."""
    field = h.input(type="file", data_file=kind.hook, data_limit=most_bytes)
    return h.label(".file")[field, labelled(name, label)]


def labelled(name: str, label: str) -> Node:
    return [icon(name), h.span[label]]


def icon_button(name: str, label: str, action: Action, **attributes: Any) -> Element:
    return button(icon(name), action, "round", aria_label=label, title=label, **attributes)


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
