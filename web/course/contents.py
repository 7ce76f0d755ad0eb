"""The list of chapters, with what is done and what is next."""

from typing import Never

import htpy as h
from htpy import Node

from scout.course.chapters import EXERCISES, Chapter
from web.course.ways import next_chapter
from web.saves import course
from web.ui.anywhere import GoHome, GoToCourse
from web.ui.context import Context
from web.ui.parts import button
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.chapters import chapter_name
from web.words.text import _, isolate


class Contents(Screen[Never]):
    def __init__(self, context: Context) -> None:
        self._context = context

    @property
    def phase(self) -> str:
        return "course"

    def place(self) -> Place:
        return Place(Route.COURSE)

    def title(self) -> str:
        return _("Course")

    def draw(self) -> Node:
        progress = course.read(self._context.saves.storage)
        return h.div(".page.course")[
            h.div(".body")[
                h.p[_introduction(progress)],
                h.ol(".chapters")[[_line(chapter, progress) for chapter in Chapter]],
            ],
            h.div(".actions")[_way_on(progress.next)],
        ]


def _introduction(progress: course.Progress) -> str:
    if progress.next is None:
        return _("You have finished the course. Now try it on your friends!")
    return _("Ten rules of thumb for a real table, each with three positions to solve.")


def _line(chapter: Chapter, progress: course.Progress) -> Node:
    solved = EXERCISES - len(progress.unsolved(chapter))
    done = solved == EXERCISES
    label = [
        h.b[chapter.number],
        h.span[chapter_name(chapter)],
        bool(solved) and h.small[_("Done") if done else isolate(f"{solved}/{EXERCISES}")],
    ]
    current = "step" if chapter is progress.next else None
    return h.li[button(label, GoToCourse(chapter), "done" * done, aria_current=current)]


def _way_on(chapter: Chapter | None) -> Node:
    if chapter is None:
        return button(_("New game"), GoHome(), "main", data_focus=True)
    return button(next_chapter(chapter), GoToCourse(chapter), "main", data_focus=True, data_key="n")
