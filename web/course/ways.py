"""The buttons that lead through a chapter, and on from it."""

from typing import assert_never

from htpy import Node

from scout.course.chapters import Chapter
from web.ui.actions import Action
from web.ui.anywhere import GoToChapterPuzzles
from web.ui.context import Context
from web.ui.parts import button, labelled
from web.ui.places import Place, Route
from web.words.chapters import chapter_name
from web.words.text import _


class Solve(Action, hook="exercise"):
    number: int


class GoOn(Action, hook="next"): ...


Way = Solve | GoOn


def puzzles(chapter: Chapter, look: str = "") -> Node:
    return button(labelled("puzzle", _("Puzzles on this")), GoToChapterPuzzles(chapter), look)


def onward(chapter: Chapter) -> Node:
    label = next_chapter(chapter.following) if chapter.following else _("All chapters")
    return button(label, GoOn(), "main", data_key="n")


def next_chapter(chapter: Chapter) -> str:
    return _("Next: {chapter}").format(chapter=chapter_name(chapter))


def take(context: Context, chapter: Chapter, way: Way) -> None:
    """Chapters and exercises take each other's place, so that Back leaves in one step."""
    match way:
        case Solve(number):
            context.go.instead(Place(Route.EXERCISE, chapter, f"{number}|"))
        case GoOn():
            context.go.instead(Place(Route.COURSE, chapter.following or ""))
        case _:
            assert_never(way)
