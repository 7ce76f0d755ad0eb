"""A chapter to read: its idea, its rule with a picture, and what master does."""

import htpy as h
from htpy import Node

from scout.course.chapters import Chapter
from web.course import data, pictures, texts, ways
from web.saves import course
from web.ui.context import Context
from web.ui.parts import button
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.chapters import chapter_name
from web.words.text import _


class Reading(Screen[ways.Way]):
    def __init__(self, context: Context, chapter: Chapter) -> None:
        self._context, self._chapter = context, chapter

    @property
    def phase(self) -> str:
        return "chapter"

    @property
    def moment(self) -> str:
        return f"chapter {self._chapter}"

    def place(self) -> Place:
        return Place(Route.COURSE, self._chapter)

    def title(self) -> str:
        return _("Chapter {number} of {n}").format(number=self._chapter.number, n=len(Chapter))

    def draw(self) -> Node:
        chapter = self._chapter
        unsolved = course.read(self._context.saves.storage).unsolved(chapter)
        name = chapter_name(chapter)
        return h.div(".page.course")[
            h.div(".body")[
                h.h2(".headline", id=f"chapter-{chapter}", tabindex="-1", data_focus="now")[name],
                lesson(chapter),
                not unsolved and button(_("Solve its positions again"), ways.Solve(0), "link"),
            ],
            h.div(".actions", data_arrows=True)[
                button(_("Try it at the table"), ways.Solve(unsolved[0]), "main", data_key="n")
                if unsolved
                else [ways.puzzles(chapter), ways.onward(chapter)]
            ],
        ]

    def apply(self, action: ways.Way) -> None:
        ways.take(self._context, self._chapter, action)


def lesson(chapter: Chapter) -> Node:
    text, counts = texts.TEXTS[chapter], data.figure(chapter)
    percent = round(100 * counts["by_rule"] / counts["cases"])
    source = _("Cases counted in Master’s games against itself: {n}.").format(n=counts["cases"])
    return h.div(".course-lesson")[
        h.p[_(text.idea)],
        h.section(".panel")[
            h.h3[_("The rule")], h.p[_(text.rule)], pictures.picture(chapter, _(text.caption))
        ],
        h.p(".evidence")[_(text.figure).format(percent=percent), " ", h.small[source]],
    ]
