"""Small line graphs. Across and up both run from 0 to 1."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

WIDTH, HEIGHT, MARGIN, LABELS = 340, 120, 9, 52

Point = tuple[float, float]


def graph(label: str, rules: dict[float, str], *marks: Node) -> Node:
    """`label` says in words what it shows; `rules` names some heights."""
    lines = [
        [path("rule", [(0, up), (1, up)]), h.Element("text")(x=LABELS - 8, y=_y(up))[words]]
        for up, words in rules.items()
    ]
    return h.svg(".graph", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=label)[
        lines, marks
    ]


def path(look: str, *strokes: Iterable[Point]) -> Node:
    """A stroke of one point is a dot."""
    drawn = ["L".join([f"{_x(across)} {_y(up)}" for across, up in stroke]) for stroke in strokes]
    return h.Element("path")(class_=look, d="".join([f"M{each}h0" for each in drawn if each]))


def _x(across: float) -> str:
    return f"{LABELS + across * (WIDTH - LABELS - MARGIN):.1f}"


def _y(up: float) -> str:
    return f"{HEIGHT - MARGIN - min(max(up, 0), 1) * (HEIGHT - 2 * MARGIN):.1f}"
