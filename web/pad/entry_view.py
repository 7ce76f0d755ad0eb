"""A round's numbers, and under them one question with its answers in reach of a thumb."""

import htpy as h
from htpy import Node

from scout.scoresheet.doubts import doubts
from scout.scoresheet.sheet import COUNTS, Column, RoundScores
from scout.table.snapshot import Seating
from web.pad import actions as do
from web.pad import words
from web.pad.asking import KEYS, Asked, Cell
from web.ui import scores
from web.ui.icons import icon
from web.ui.parts import button, remembered
from web.words import events
from web.words.names import name, points
from web.words.text import _, isolate

COLUMNS: tuple[Column, ...] = (*COUNTS, "score")


def screen(seating: Seating, tally: RoundScores, asked: Asked) -> Node:
    columns = COLUMNS[-1:] if tally.ending == "unsaid" else COLUMNS
    head = h.tr[h.td, [h.th(scope="col")[_(words.HEADINGS[column])] for column in columns]]
    rows = [
        h.tr[
            h.th(scope="row")[scores.player(seating, seat)],
            [h.td[_cell(seating, tally, Cell(seat, column), asked)] for column in columns],
        ]
        for seat in range(len(tally.lines))
    ]
    said = tally.ending == "unsaid" or tally.ender is not None
    return h.div(".page", id="pad-round")[
        h.div(".body")[
            h.div(".panel")[
                h.table(".pad-table")[h.thead[head], h.tbody[rows]],
                button(words.ending(seating, tally), do.AskEnding(), "link", disabled=not said),
            ]
        ],
        h.div(".pad-dock")[_dock(seating, tally, asked)],
    ]


def prompt(seating: Seating, tally: RoundScores, asked: Asked) -> str:
    match asked:
        case "ending":
            return _("How did the round end?")
        case "ender" if tally.ending == "emptied":
            return _("Who showed their last card?")
        case "ender":
            return _("Whose set went unbeaten?")
        case Cell(seat, column):
            return words.question(seating, seat, column)
    found = [words.doubt(seating, doubt) for doubt in doubts(tally)]
    return " ".join([events.scores(seating, tally.scores() or ()) + ".", *found])


def warnings(sentences: list[str]) -> Node:
    return (
        bool(sentences)
        and h.ul(".pad-doubts")[[h.li[icon("warning"), sentence] for sentence in sentences]]
    )


def _cell(seating: Seating, tally: RoundScores, cell: Cell, asked: Asked) -> Node:
    seat, column = cell.seat, cell.column
    if column == "hand" and seat == tally.ender:
        return "–"
    value = tally.score(seat) if column == "score" else None
    if column in tally.columns(seat):
        value = getattr(tally.lines[seat], column)
    return _cell_button(
        f"{isolate(name(seating, seat))}, {_(words.HEADINGS[column])}",
        cell,
        value,
        isinstance(asked, Cell) and asked[:2] == cell[:2],
    )


@remembered
def _cell_button(label: str, cell: Cell, value: int | None, chosen: bool) -> Node:
    return button(
        [h.span(".sr-only")[label, " "], value is not None and points(value)],
        do.PickCell(cell.seat, COLUMNS.index(cell.column)),
        "sum" if cell.column == "score" else "",
        aria_pressed=str(chosen).lower(),
    )


def _dock(seating: Seating, tally: RoundScores, asked: Asked) -> Node:
    if asked is None:
        found = [words.doubt(seating, doubt) for doubt in doubts(tally)]
        return [
            warnings(found),
            h.p(".quiet")[_("Tap a number to correct it.")],
            button(_("Keep it anyway") if found else _("Done"), do.Done(), "main", data_focus=True),
        ]
    question = h.h2(id="pad-question")[prompt(seating, tally, asked)]
    if isinstance(asked, Cell):
        minus = asked.column == "score" and button(
            _("Minus"), do.Negate(), aria_pressed=str(asked.minus).lower()
        )
        return [
            h.div(".pad-question")[question, minus],
            _keypad(asked.lowest, asked.minus, asked.next_lowest),
        ]
    answers = _endings(len(tally.lines)) if asked == "ending" else _enders(seating)
    group = h.div(
        ".pad-answers",
        role="group",
        aria_labelledby="pad-question",
        data_arrows=True,
    )
    return [h.div(".pad-question")[question], group[answers]]


def _endings(players: int) -> Node:
    stuck = _("Someone had no chip and could not show")
    endings = {
        "emptied": _("Someone showed their last card"),
        "unbeaten": stuck if players == 2 else _("Nobody beat a set: all the others scouted"),
        "unsaid": _("Just the scores"),
    }
    return [button(text, do.SetEnding(each), data_focus=True) for each, text in endings.items()]


def _enders(seating: Seating) -> Node:
    return [
        button(scores.player(seating, seat), do.SetEnder(seat), data_focus=True)
        for seat in range(len(seating.players))
    ]


@remembered
def _keypad(lowest: int, minus: bool, next_lowest: int) -> Node:
    """A key for each number, so that a number is one tap."""
    numbers = [-n if minus else n for n in range(lowest, lowest + KEYS)]
    keys = [button(str(n), do.SetNumber(n), data_focus=True) for n in numbers]
    more = button(f"{next_lowest}…", do.TurnKeys(), "more", title=_("Other numbers"))
    return h.div(
        ".pad-keys",
        role="group",
        aria_labelledby="pad-question",
        dir="ltr",
        data_repeats=True,
        data_arrows=True,
    )[keys, more]
