"""The review of one round."""

import htpy as h
from htpy import Node

from scout.coach.decisions import Verdict
from scout.rules.moves import Event, parts
from scout.table.snapshot import Seating
from web.review import actions as do
from web.review.graph import graph
from web.review.study import FLIP, Judged, Study
from web.ui import scores
from web.ui.actions import Action
from web.ui.cards import strip
from web.ui.parts import button, icon_button, labelled, remembered
from web.words import events
from web.words.names import name, points
from web.words.text import _, isolate

COSTLIEST = 3
LISTED = 60  # moves on either side of the one in view; only a freak round has more


def screen(study: Study) -> Node:
    return h.div(".review", id="review")[
        h.div(".board", id="board")[
            _tabs(study), _position(study), _stepper(study), _comment(study)
        ],
        h.div(".analysis", data_reveal="board")[
            h.section(".panel")[h.h2[_("Expected lead over the others, in points")], graph(study)],
            h.section(".panel")[h.h2[_("Costliest moves")], _costliest(study)],
            h.section(".panel")[h.h2[_("Moves")], _moves(study)],
        ],
    ]


def _tabs(study: Study) -> Node:
    people = [seat for seat, player in enumerate(study.seating.players) if player.level is None]
    seats = people or range(len(study.seating.players))

    def tab(label: Node, action: Action, chosen: bool) -> Node:
        return button(label, action, aria_pressed="true" if chosen else "false")

    return [
        h.div(".tabs", role="group", aria_label=_("Round"))[
            h.span[_("Round")],
            [tab(n + 1, do.PickRound(n), n == study.round) for n in range(study.rounds)],
            study.shareable and icon_button("share", _("Share"), do.Share()),
        ],
        len(seats) > 1
        and h.div(".tabs", role="group", aria_label=_("Players"))[
            [
                tab(h.bdi[name(study.seating, seat)], do.PickSeat(seat), seat == study.seat)
                for seat in seats
            ]
        ],
    ]


def _position(study: Study) -> Node:
    public, hands = study.position
    scout, show = parts(study.log[study.step].move) if study.step < len(study.log) else (None, None)
    leaving = taken = range(0)
    if show:
        # The show's places count with the scouted card in; it is still on the table here.
        start, stop = show.start, show.start + show.count
        leaving = range(*(n - (bool(scout and n > scout.to)) for n in (start, stop)))
    if scout:
        at = 0 if scout.end == "left" else len(public.table) - 1
        taken = range(at, at + 1)
    standing = public.scores()
    return h.div(".open-hands")[
        [
            h.div(class_={"acting": seat == public.turn and not public.ending})[
                h.div[scores.player(study.seating, seat), h.small[points(standing[seat])]],
                strip(hand, leaving if seat == public.turn else range(0)) if hand else h.span,
            ]
            for seat, hand in enumerate(hands)
        ],
        h.div(".on-table")[
            h.div[_("Table")], strip(public.table, taken) if public.table else h.span(".strip")
        ],
    ]


def _stepper(study: Study) -> Node:
    step, last = study.step, len(study.log)
    return h.div(".stepper", dir="ltr")[
        icon_button("first", _("First move"), do.GoToStep(0), data_key="Home"),
        icon_button("left", _("Previous move"), do.GoToStep(step - 1), data_key="ArrowLeft"),
        h.span[f"{step + 1} / {last}" if step < last else _("End")],
        icon_button(
            "right", _("Next move"), do.GoToStep(step + 1), data_key="ArrowRight", data_focus=True
        ),
        icon_button("last", _("End"), do.GoToStep(last), data_key="End"),
    ]


def _comment(study: Study) -> Node:
    over = study.step == len(study.log)
    if over:
        words = events.ending(study.seating, study.position.public)
    else:
        words = events.happened(study.seating, study.log[study.step])
    judged = study.judged.get(study.step)
    return h.div(".comment")[
        h.p[h.strong[words], " ", judged and _verdict(judged)],
        button(labelled("play", _("Play on from here")), do.PlayOn(), disabled=over),
    ]


def _verdict(judged: Judged) -> str:
    if judged.verdict.mistake:
        better = events.decision(judged.view, judged.verdict.best, unlike=judged.played)
        return _("Better: {move}").format(move=better)
    return _("Too close to the best to call.") if judged.verdict.loss else _("The best move.")


def _lost(verdict: Verdict) -> Node:
    text = f"−{verdict.loss:.1f}" if verdict.loss >= 0.05 else "✓"
    label = _("Points lost: {points}").format(points=isolate(f"{verdict.loss:.1f}"))
    look = "loss mistake" if verdict.mistake else "loss"
    return h.span(class_=look, role="img", aria_label=label, dir="ltr")[text]


def _costliest(study: Study) -> Node:
    mistakes = [(step, judged) for step, judged in study.judged.items() if judged.verdict.mistake]
    mistakes.sort(key=lambda mistake: -mistake[1].verdict.loss)
    busy = len(study.judged) < study.to_judge
    return [
        bool(mistakes)
        and h.ol(".moves.costliest")[[_mistake(*mistake) for mistake in mistakes[:COSTLIEST]]],
        busy and h.progress(value=len(study.judged), max=study.to_judge, aria_label=_("Thinking…")),
        not busy and not mistakes and h.p(".quiet")[_("No mistakes in this round.")],
    ]


def _mistake(step: int, judged: Judged) -> Node:
    words = h.span[events.decision(judged.view, judged.played), h.small[_verdict(judged)]]
    number = h.span(".number")[step + 1 if step != FLIP else ""]
    return h.li[button([number, words, _lost(judged.verdict)], do.GoToStep(step))]


def _moves(study: Study) -> Node:
    first = max(study.step - LISTED, 0)
    verdicts = {step: judged.verdict for step, judged in study.judged.items()}
    return h.ol(".moves")[
        [
            _move(study.seating, step, event, verdicts.get(step), step == study.step)
            for step, event in enumerate(study.log[first : first + 2 * LISTED], first)
        ]
    ]


@remembered
def _move(seating: Seating, step: int, event: Event, verdict: Verdict | None, here: bool) -> Node:
    content = [
        h.span(".number")[step + 1],
        h.span[scores.player(seating, event.seat), ": ", events.deed(event)],
        verdict and _lost(verdict),
    ]
    return h.li(data_loss=verdict and f"{verdict.loss:.1f}")[
        button(content, do.GoToStep(step), aria_current="step" if here else None)
    ]
