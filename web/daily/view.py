"""The calendar."""

from datetime import date, timedelta

import htpy as h
from htpy import Node

from scout.rules.standings import rank
from web.saves import daily
from web.saves.format import Summary
from web.ui.actions import Action
from web.ui.anywhere import GoToDaily
from web.ui.icons import icon
from web.ui.parts import button, icon_button
from web.words import daily as words
from web.words.names import points
from web.words.text import _

_MONDAY = date(2027, 1, 4)


class OpenDay(Action, hook="day"):
    day: str


class ShowMonth(Action, hook="month"):
    day: str  # any in it


def screen(today: date, month: list[date], history: daily.DailyGames) -> Node:
    first, last, streak = month[0], month[-1], history.streak(today)
    before, after = first - timedelta(1), last + timedelta(1)
    stepper = h.div(".stepper")[
        icon_button(
            "left", _("Previous month"), ShowMonth(str(before)), disabled=before < daily.FIRST_DAY
        ),
        h.h3(aria_live="polite")[_time(first, "month")],
        icon_button("right", _("Next month"), ShowMonth(str(after)), disabled=after > today),
    ]
    days = h.div(".days", data_arrows=True)[
        [h.small(aria_hidden="true")[_time(_MONDAY + timedelta(n), "weekday")] for n in range(7)],
        [h.span for _blank in range(first.weekday())],
        [_day(day, today, history.played(day), history.kept(day)) for day in month],
    ]
    return h.div(".page.calendar", id="calendar")[
        h.div(".body")[
            h.div(".stage")[h.h2(".headline.streak")[icon("flame"), words.streak(streak)]],
            h.section(".panel")[stepper, days],
            h.p(".quiet")[
                _(
                    "Everyone gets the same cards each day. To keep your streak, start the deal on "
                    "its day and play it to the end. You can play earlier days whenever you like."
                ),
                " ",
                _("Only a day with a flame counts."),
            ],
        ],
        h.div(".actions")[
            button(words.title(daily.number(today)), GoToDaily(str(today)), "main", data_focus=True)
        ],
    ]


def _day(day: date, today: date, played: Summary | None, kept: bool) -> Node:
    mark: Node = None
    look = state = ""
    if played and played.over:
        place, total = rank(played.totals, 0), points(played.totals[0])
        mark, look = total, "won" if place == 1 else "done"
        state = words.standing(place, len(played.totals), total)
    elif played:
        mark, look, state = icon("play"), "begun", _("Continue")
    timing = "kept" if kept else "late" if played and played.shared else ""
    meaning = {"kept": _("Counts for the streak"), "late": _("Played late")}.get(timing)
    spoken = ". ".join(filter(None, [state, meaning]))
    return button(
        [
            kept and icon("flame"),
            h.b(aria_hidden="true")[day.day],
            h.small(aria_hidden="true")[look == "won" and icon("crown"), mark],
            h.span(".sr-only")[_time(day, "date"), bool(spoken) and f": {spoken}"],
        ],
        OpenDay(str(day)),
        f"day {look} {timing}",
        disabled=day > today,
        aria_current="date" if day == today else None,
    )


def _time(day: date, parts: str) -> Node:
    """static/page/dom.js words it, since only the browser has each language's names."""
    return h.time(data_seconds=(day - date(1970, 1, 1)).days * 86400, data_parts=parts)
