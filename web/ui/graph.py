"""Small line graphs. Across and up both run from 0 to 1."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from web.ui.parts import variables

SIZE = 1000  # of the drawing, each way; it is stretched to fit

Point = tuple[float, float]


def graph(label: str, rules: dict[float, str], *marks: Node, over: Node = None) -> Node:
    """`label` says in words what it shows; `rules` names some heights; `over` is laid on top."""
    drawing = h.svg(
        viewBox=f"0 0 {SIZE} {SIZE}", preserveAspectRatio="none", role="img", aria_label=label
    )[path("rule", *([(0, up), (1, up)] for up in rules)), marks]
    heights = [h.span(data_vars=variables(up=up))[words] for up, words in rules.items()]
    return h.div(".graph")[
        h.div(".heights", aria_hidden="true")[heights], h.div(".plot")[drawing, over]
    ]


def path(look: str, *strokes: Iterable[Point]) -> Node:
    """A stroke of one point is a dot."""
    drawn = ["L".join(map(_written, stroke)) for stroke in strokes]
    return h.Element("path")(class_=look, d="".join([f"M{each}h0" for each in drawn if each]))


def _written(point: Point) -> str:
    across, up = point
    return f"{SIZE * across:.0f} {SIZE * (1 - min(max(up, 0), 1)):.0f}"
