"""The list of chapters, with what is done and what is next."""

from typing import Never

import htpy as h
from htpy import Node

from scout.course.chapters import Chapter
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.chapters import chapter_name
from web.words.text import _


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
        return h.ol[[h.li[chapter_name(chapter)] for chapter in Chapter]]
