"""The whole game at a glance: where it turned, and the worst decisions and the best one."""

from itertools import accumulate, pairwise
from math import ceil

import htpy as h
from htpy import Node

from scout.rules.moves import Decision
from scout.rules.view import View
from web.review import actions as do
from web.review import drawing, words
from web.review.analysis import FLIP, Analysis, Judged
from web.ui.graph import Point, graph, path
from web.ui.parts import button, labelled, remembered
from web.words.text import _

WORST = 3
MOST_POINTS = 200  # more than this cannot be told apart on the graph


def overview(analysis: Analysis, skill: Node) -> Node:
    mistakes, finest = analysis.mistakes(), analysis.finest() if analysis.done else None
    learn = labelled("learn", _("Learn from your mistakes"))
    return [
        h.section(".stage")[skill],
        h.section(".panel")[h.h2[_("Chance of winning")], _graph(analysis), _turn(analysis)],
        h.section(".panel")[
            h.h2[_("Costliest moves")],
            bool(mistakes) and button(learn, do.Learn(), "main", disabled=not analysis.done),
            h.ol(".costliest", data_reveal="board")[
                [_moment(analysis, each) for each in mistakes[:WORST]]
            ]
            if mistakes
            else analysis.done and h.p(".quiet")[_("No mistakes.")],
        ],
        finest
        and h.section(".panel", data_reveal="board")[
            h.h2[_("Best decision")], h.ol[_moment(analysis, finest)]
        ],
    ]


def _graph(analysis: Analysis) -> Node:
    starts = list(accumulate([len(each.steps) for each in analysis.rounds], initial=0))
    size = starts[-1]
    falls = [
        ([(at / size, verdict.best_chance), (at / size, verdict.played_chance)], verdict.mistake)
        for start, each in zip(starts, analysis.rounds, strict=False)
        for at, verdict in enumerate(each.verdicts.values(), start)
    ][:: 1 + size // MOST_POINTS]
    line, label = [point for fall, _mistake in falls for point in fall], _("Chance of winning")
    if analysis.done:
        chances = analysis.chances()
        line.append((1, chances[-1]))
        label = _("Chance of winning as each round began: {chances}.").format(
            chances=" ".join(map(words.percent, chances[:-1]))
        )
    # A game that was never close would otherwise hug the floor.
    top = max(ceil(10 * max((chance for _at, chance in line), default=1)), 1) / 10

    def scaled(points: list[Point]) -> list[Point]:
        return [(at, chance / top) for at, chance in points]

    return graph(
        label,
        {up: f"{up * top:.0%}" for up in (0, 0.5, 1)},
        path("cursor", *([(start / size, 0), (start / size, 1)] for start in starts[1:-1])),
        path("line", scaled(line)),
        path("drops", *(scaled(fall) for fall, mistake in falls if mistake)),
    )


def _turn(analysis: Analysis) -> Node:
    """The round that moved the chance furthest, and towards the result if there is one."""
    if not analysis.done:
        return h.progress(
            value=len(analysis.judged()), max=analysis.size, aria_label=_("Thinking…")
        )
    chances = analysis.chances()
    swings = [after - before for before, after in pairwise(chances)]
    if not analysis.game.over:
        swing = max(swings, key=abs)
        told = _("The biggest swing came in round {number}: from {before} to {after}.")
    elif chances[-1]:
        swing = max(swings)
        told = _("The game was won above all in round {number}: from {before} to {after}.")
    else:
        swing = min(swings)
        told = _("The game was lost above all in round {number}: from {before} to {after}.")
    at = swings.index(swing)
    before, after = map(words.percent, chances[at : at + 2])
    return h.p[told.format(number=at + 1, before=before, after=after)]


def _moment(analysis: Analysis, judged: Judged) -> Node:
    return _drawn(*analysis.decided(judged), judged)


@remembered
def _drawn(view: View, played: Decision, judged: Judged) -> Node:
    number, step, verdict = judged
    when = _("Flip") if step == FLIP else _("Move {number}").format(number=step + 1)
    content = [
        h.span(".when")[f"{words.round_number(number)} · {when}", drawing.lost(verdict)],
        drawing.diagram(view, played, _("Played"), "played" if verdict.mistake else "better"),
        verdict.mistake
        and [
            drawing.diagram(view, verdict.best, _("Better"), "better"),
            h.span[words.verdict(view, played, verdict)],
        ],
    ]
    return h.li[button(content, do.GoToDecision(number, step), "moment")]
