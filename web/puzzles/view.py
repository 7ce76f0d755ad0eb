"""What a puzzle adds to the table: its tools, its result and its sheet."""

import htpy as h
from htpy import Node

from scout.course.chapters import Chapter
from scout.puzzles.puzzle import Puzzle
from web.puzzles import actions as do
from web.puzzles import words
from web.table.actions import Hint
from web.table.views import controls
from web.ui.anywhere import GoToCourse
from web.ui.parts import button, icon_button, labelled, remembered
from web.words.chapters import chapter_name
from web.words.names import signed
from web.words.text import _


@remembered
def themes_button() -> Node:
    return button(_("Themes"), do.ShowThemes(), "pill to-themes")


@remembered
def tools(cost: int, can_show: bool) -> Node:
    show_me = button(labelled("play", _("Show me")), do.ShowMe(), "tool")
    return [_hint(cost) if cost else controls.hint(True), show_me if can_show else _more()]


def _hint(cost: int) -> Node:
    label = _("Hint") + " " + signed(-cost)
    return button(
        labelled("hint", label),
        Hint(),
        "tool",
        aria_label=f"{label}. {words.cost(cost)}",
        title=words.cost(cost),
        data_key="h",
        data_repeats=True,
    )


def _more() -> Node:
    return icon_button("share", _("Share or analyse"), do.ShowMore())


def solved(lines: tuple[str, ...], chapter: Chapter, cheer: bool) -> Node:
    first, *others = lines
    lesson = labelled("learn", _("Chapter"))
    return [
        h.div(".tools.puzzle-result")[
            # It takes the focus, so that a second Enter finds no button.
            h.p(id="puzzle-result", tabindex="-1", data_focus="now", data_cheer=cheer)[
                h.b[first], [[" ", h.span[line]] for line in others]
            ],
            button(lesson, GoToCourse(chapter), "tool", title=chapter_name(chapter)),
            _more(),
        ],
        button(_("Next puzzle"), do.NextPuzzle(), "main", id="next-puzzle", data_key="n"),
    ]


def sheet(puzzle: Puzzle, link: str, cost: int) -> Node:
    analyse = [
        button(labelled("eye", _("Analyse")), do.Analyse()),
        bool(cost) and h.p(".quiet")[words.cost(cost)],
    ]
    return h.div(".menu.puzzle-sheet")[
        button(labelled("share", _("Copy a link to this puzzle")), do.CopyLink()),
        h.input(type="text", readonly=True, value=link, dir="ltr", aria_label=_("Text to copy")),
        bool(puzzle.view.log) and analyse,  # the board knows nothing of turning a hand over
    ]
