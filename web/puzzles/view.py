"""The sheet of choices and results, and the buttons under a solved puzzle."""

from datetime import date

import htpy as h
from htpy import Node

from scout.puzzles import collection
from scout.puzzles.puzzle import Difficulty
from scout.puzzles.themes import Theme
from web.puzzles import actions as do
from web.puzzles.choice import Choice
from web.puzzles.progress import Progress
from web.puzzles.words import difficulty_name, theme_name
from web.table.views import controls
from web.ui.parts import button, icon_button, labelled, options, remembered, segments, submit
from web.words.text import _, isolate


@remembered
def tools() -> Node:
    return [controls.hint(True), _opener()]


def _opener() -> Node:
    return icon_button("puzzle", _("Puzzles"), do.ShowPuzzles())


def solved(themes: str, streak: str, cheer: bool) -> Node:
    return [
        h.div(".tools.puzzle-result")[
            # It takes the focus, so that a second Enter finds no button.
            h.p(id="puzzle-result", tabindex="-1", data_focus="now", data_cheer=cheer)[
                h.b[streak], " ", h.span[themes]
            ],
            _opener(),
        ],
        button(_("Next puzzle"), do.NextPuzzle(), "main", id="next-puzzle", data_key="n"),
    ]


def sheet(choice: Choice, progress: Progress, today: date, link: str) -> Node:
    return h.div(".puzzles")[
        _figures(progress, today),
        _form(choice),
        h.div(".menu")[
            button(labelled("calendar", _("Daily puzzle")), do.DailyPuzzle()),
            button(labelled("share", _("Copy a link to this puzzle")), do.CopyLink()),
            button(labelled("eye", _("Analyse")), do.Analyse()),
        ],
        h.input(type="text", readonly=True, value=link, dir="ltr", aria_label=_("Text to copy")),
        bool(progress.tries) and _themes(progress),
    ]


def _figures(progress: Progress, today: date) -> Node:
    figures: dict[str, int | str] = {
        _("Streak"): progress.streak,
        _("Best streak"): progress.best_streak,
        _("Days in a row"): progress.days_in_a_row(today),
        _("Tried"): _out_of(
            len(progress.tries.keys() & collection.labels()), len(collection.labels())
        ),
    }
    return h.dl[[h.div[h.dt[name], h.dd[figure]] for name, figure in figures.items()]]


def _form(choice: Choice) -> Node:
    levels = {"auto": _("Rising")} | {each.value: difficulty_name(each) for each in Difficulty}
    themes = {"auto": _("All, with more of my weakest")}
    themes |= {each.value: theme_name(each) for each in Theme}
    return h.form(id="puzzle-choice")[
        segments(_("Difficulty"), "difficulty", levels, choice.difficulty or "auto"),
        h.label(".field")[
            _("Theme of the puzzles"),
            h.select(name="theme", id="puzzle-theme")[options(themes, choice.theme or "auto")],
        ],
        submit(_("Next puzzle"), do.Choose),
    ]


def _themes(progress: Progress) -> Node:
    weakest = progress.weakest()
    rows = [
        h.tr[
            h.th(scope="row")[theme_name(theme), theme is weakest and h.small[_("Your weakest")]],
            h.td[_out_of(*tally)],
        ]
        for theme, tally in progress.by_theme().items()
        if tally.tried
    ]
    return h.table[h.caption[_("Solved at the first try")], h.tbody[rows]]


def _out_of(part: int, whole: int) -> str:
    return isolate(f"{part}/{whole}")
