"""The whole game at a glance: where it turned, and the worst decisions and the best one."""

from itertools import pairwise

import htpy as h
from htpy import Node

from scout.coach.explanation import Explanation
from scout.rules.moves import Decision
from scout.rules.view import View
from scout.table.snapshot import Seating
from web.review import actions as do
from web.review import drawing, study, words
from web.review.analysis import Analysis, Judged
from web.review.chances import chances
from web.review.thinking import WORST
from web.ui.parts import button, labelled, remembered
from web.words.text import _


def overview(seating: Seating, analysis: Analysis, skill: Node) -> Node:
    mistakes, finest = analysis.mistakes(), analysis.finest() if analysis.done else None
    learn = labelled("learn", _("Learn from your mistakes"))
    return [
        h.section(".stage")[skill],
        h.section(".panel", data_reveal="board")[
            h.h2[_("Chance of winning")],
            chances(analysis),
            _turn(analysis),
            h.small[_("Red marks are mistakes. Tap the graph to go to a move.")],
        ],
        h.section(".panel")[
            h.h2[_("Costliest moves")],
            bool(mistakes) and button(learn, do.Learn(), "main", disabled=not analysis.done),
            h.ol(".costliest", data_reveal="board")[
                [_moment(seating, analysis, each) for each in mistakes[:WORST]]
            ]
            if mistakes
            else analysis.done and h.p(".quiet")[_("No mistakes.")],
        ],
        analysis.done
        and bool(mistakes)
        and h.section(".panel")[h.h2[_("What to work on")], study.weakest(analysis)],
        finest
        and h.section(".panel", data_reveal="board")[
            h.h2[_("Best decision")], h.ol[_moment(seating, analysis, finest)]
        ],
    ]


def _turn(analysis: Analysis) -> Node:
    """The round that moved the chance furthest, and towards the result if there is one."""
    if not analysis.done:
        return h.progress(
            value=len(analysis.judged()), max=analysis.size, aria_label=_("Thinking…")
        )
    if analysis.game.deal.one_round:
        return None
    by_round = analysis.chances()
    swings = [after - before for before, after in pairwise(by_round)]
    if not analysis.game.over:
        swing = max(swings, key=abs)
        told = _("The biggest swing came in round {number}: from {before} to {after}.")
    elif by_round[-1]:
        swing = max(swings)
        told = _("The game was won above all in round {number}: from {before} to {after}.")
    else:
        swing = min(swings)
        told = _("The game was lost above all in round {number}: from {before} to {after}.")
    at = swings.index(swing)
    before, after = map(words.percent, by_round[at : at + 2])
    return h.p[told.format(number=at + 1, before=before, after=after)]


def _moment(seating: Seating, analysis: Analysis, judged: Judged) -> Node:
    why = analysis.rounds[judged.round].explanations.get(judged.step)
    return _drawn(seating, *analysis.decided(judged), judged, why)


@remembered
def _drawn(
    seating: Seating, view: View, played: Decision, judged: Judged, why: Explanation | None
) -> Node:
    number, step, verdict = judged
    content = [
        h.span(".when")[words.when(number, step), drawing.lost(verdict)],
        drawing.diagram(view, played, _("Played"), "played" if verdict.mistake else "better"),
        verdict.mistake
        and [
            drawing.diagram(view, verdict.best, _("Better"), "better"),
            h.span[words.reason(seating, view, why)],
        ],
    ]
    return h.li[button(content, do.GoToDecision(number, step), "moment")]
