"""The lists of moves: a whole round's, or one seat's through the game."""

import htpy as h
from htpy import Node

from scout.coach.decisions import Verdict
from scout.rules.moves import Event
from scout.table.snapshot import Seating
from web.review import actions as do
from web.review import drawing, words
from web.review.analysis import FLIP, Analysis, RoundAnalysis
from web.ui import scores
from web.ui.parts import button, remembered
from web.words import events

LISTED = 120  # moves of a round; only a freak one has more


def of_game(seating: Seating, analysis: Analysis) -> Node:
    return [
        [
            h.h3[words.round_number(each.number)],
            _listed(seating, analysis.seat, each, each.steps[:LISTED], None),
        ]
        for each in analysis.rounds
    ]


def of_round(seating: Seating, seat: int, studied: RoundAnalysis, here: int) -> Node:
    first = max(here - LISTED // 2, FLIP)
    steps = range(first, min(first + LISTED, len(studied.played.log)))
    return _listed(seating, seat, studied, list(steps), here)


def _listed(
    seating: Seating, seat: int, studied: RoundAnalysis, steps: list[int], here: int | None
) -> Node:
    played, rows = studied.played, []
    for step in steps:
        made = bool(played.flips[seat]) if step == FLIP else played.log[step]
        verdict = studied.verdicts.get(step)
        rows.append(_row(seating, seat, made, (studied.number, step), verdict, step == here))
    return h.ol(".moves")[rows]


@remembered
def _row(
    seating: Seating,
    seat: int,
    made: Event | bool,
    when: tuple[int, int],
    verdict: Verdict | None,
    here: bool,
) -> Node:
    if isinstance(made, bool):
        number, loss, deed = None, None, words.flip(made)
    else:
        number, loss = when[1] + 1, verdict and f"{verdict.loss:.1f}"
        seat, deed = made.seat, events.deed(made)
    content = [
        h.span(".number")[number],
        h.span[scores.player(seating, seat), ": ", deed],
        verdict and drawing.lost(verdict, named=False),
    ]
    return h.li(data_loss=loss)[
        button(content, do.GoToDecision(*when), aria_current="step" if here else None)
    ]
