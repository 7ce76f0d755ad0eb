"""One moment of a round, with all hands open, and what the coach makes of it."""

import htpy as h
from htpy import Node

from scout.coach.chapters import chapter_of
from scout.coach.decisions import Verdict
from scout.rules.moves import Decision
from scout.rules.position import Position
from scout.rules.view import View
from scout.table.snapshot import Seating
from web.review import actions as do
from web.review import drawing, study, words
from web.review.analysis import FLIP, RoundAnalysis
from web.ui import diagram, scores
from web.ui.parts import button, icon_button, labelled
from web.words import events
from web.words.names import points
from web.words.text import _


def board(
    seating: Seating, studied: RoundAnalysis, step: int, position: Position, guessed: set[int]
) -> Node:
    """A guessed hand is made up, so it is not drawn."""
    log = studied.played.log
    move = log[step].move if 0 <= step < len(log) else None
    public, hands = position
    standing = public.scores()
    seats = [
        h.div(class_={"acting": acting})[
            h.div[scores.player(seating, seat), h.small[words.in_points(points(standing[seat]))]],
            h.p(".quiet")[_("This hand was never opened.")]
            if seat in guessed
            else diagram.hand(hand, public.table, move if acting else None),
        ]
        for seat, hand in enumerate(hands)
        for acting in [bool(move) and seat == public.turn]
    ]
    table = h.div(".on-table")[h.div[_("Table")], diagram.table(public.table, move)]
    return [
        h.div(".open-hands")[seats, table],
        h.div(".notes")[_stepper(step, len(log)), _comment(seating, studied, step)],
    ]


def spoken(seating: Seating, studied: RoundAnalysis, step: int) -> str:
    """With the better move, which the eye gets from the cards."""
    happened, judged = _told(seating, studied, step)
    verdict = studied.verdicts.get(step)
    if not verdict or not verdict.mistake:
        return f"{happened} {judged}"
    better = _("Better") + ": " + words.decision(studied.decided(step)[0], verdict.best)
    return f"{happened} {better}. {judged}"


def _told(seating: Seating, studied: RoundAnalysis, step: int) -> tuple[str, str]:
    """What happened at this step, and the verdict on it if there is one."""
    log = studied.played.log
    if step == len(log):
        return events.ending(seating, studied.played.position.public), ""
    happened = _("Which way up?") if step == FLIP else events.happened(seating, log[step])
    verdict = studied.verdicts.get(step)
    if not verdict:
        return happened, ""
    view, why = studied.decided(step)[0], studied.explanations.get(step)
    return happened, words.verdict(seating, view, verdict, why)


def _stepper(step: int, last: int) -> Node:
    move = _("Move {number} of {moves}").format(number=step + 1, moves=last)
    where = _("Flip") if step == FLIP else move if step < last else _("End")
    return h.div(".stepper", dir="ltr")[
        icon_button("first", _("First move"), do.GoToStep(0), data_key="Home"),
        icon_button("left", _("Previous move"), do.GoToStep(step - 1), data_key="ArrowLeft"),
        h.span(dir="auto")[where],
        icon_button(
            "right", _("Next move"), do.GoToStep(step + 1), data_key="ArrowRight", data_focus=True
        ),
        icon_button("last", _("End"), do.GoToStep(last), data_key="End"),
    ]


def _comment(seating: Seating, studied: RoundAnalysis, step: int) -> Node:
    happened, judged = _told(seating, studied, step)
    verdict, playable = studied.verdicts.get(step), step < len(studied.played.log)
    why = studied.explanations.get(step)
    return h.div(".comment")[
        h.p(class_={"long": verdict and verdict.mistake})[h.strong[happened], " ", judged],
        verdict and _alternatives(*studied.decided(step), verdict),
        why and why.line and button(labelled("eye", _("Show me")), do.ShowMe(), "main"),
        why and study.links(chapter_of(why.idea)),
        h.div(".ways-on")[
            step in studied.steps and button(labelled("hint", _("Try other moves")), do.TryMoves()),
            playable and button(labelled("play", _("Play on from here")), do.PlayOn()),
            playable and button(labelled("eye", _("Analyse")), do.Analyse()),
        ],
    ]


def _alternatives(view: View, played: Decision, verdict: Verdict) -> Node:
    if not isinstance(played, bool):
        return verdict.mistake and drawing.diagram(view, verdict.best, _("Better"), "better")
    other = _("Better") if verdict.mistake else _("The other way")
    value = words.prospects(verdict)
    return [
        drawing.diagram(
            view, played, _("Played"), "played" if verdict.mistake else "", h.small[value]
        ),
        drawing.diagram(view, not played, other, "better" if verdict.mistake else ""),
    ]
