"""The expected lead through a round, with a drop where a move lost points."""

import htpy as h
from htpy import Node

from scout.rules import standings
from web.review.study import FLIP, Study
from web.words.names import lead
from web.words.text import _

WIDTH, HEIGHT, MARGIN, LABELS = 340, 110, 10, 30
MOST_POINTS = 200  # more than this cannot be told apart


def graph(study: Study) -> Node:
    judged = list(study.judged.items())[:: 1 + len(study.judged) // MOST_POINTS]
    end = standings.lead(study.final, study.seat)
    line = [(step, p) for step, (*_made, v) in judged for p in (v.best_points, v.played_points)]
    if len(study.judged) == study.to_judge:
        line.append((len(study.log), end))
    reach = round(max(5, abs(end), *(abs(points) for _step, points in line)) + 0.5)

    def x(step: int) -> str:
        return f"{LABELS + (step - FLIP) / (len(study.log) - FLIP) * (WIDTH - LABELS - MARGIN):.1f}"

    def y(points: float) -> str:
        return f"{HEIGHT / 2 - points / reach * (HEIGHT / 2 - MARGIN):.1f}"

    label = _("Expected lead over the others, in points")
    if line:
        values = [points for _step, points in line]
        label = _(
            "Expected lead over the others: {first} at first, {high} at best, {low} at worst, "
            "and {last} in the end."
        ).format(
            first=lead(values[0]), high=lead(max(values)), low=lead(min(values)), last=lead(end)
        )
    return h.svg(".graph", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=label)[
        [
            [
                h.Element("path")(".rule", d=f"M{LABELS} {y(level)}H{WIDTH - MARGIN}"),
                h.Element("text")(x=LABELS - 5, y=y(level))[f"{level:+d}" if level else "0"],
            ]
            for level in (reach, 0, -reach)
        ],
        h.Element("path")(".cursor", d=f"M{x(study.step)} 0V{HEIGHT}"),
        h.Element("polyline")(points=" ".join(f"{x(step)},{y(points)}" for step, points in line)),
        [
            h.Element("path")(
                class_="drop" if verdict.mistake else "dot",
                d=f"M{x(step)} {y(verdict.best_points)}V{y(verdict.played_points)}",
            )
            for step, (*_made, verdict) in judged
        ],
    ]
