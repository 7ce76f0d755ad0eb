"""The screen of each of the course's places."""

from typing import Any

from scout.course.chapters import Chapter
from web.course.contents import Contents
from web.course.exercise import Exercise
from web.course.reading import Reading
from web.table.screen import TableScreen
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.text import _


def screen(context: Context, place: Place) -> Screen[Any]:
    chapter = next((each for each in Chapter if each == place.key.lower()), None)
    if chapter is None:
        if place.key:
            context.tell(_("There is no such chapter. Here are all of them."))
        return Contents(context)
    if place.route is Route.COURSE:
        return Reading(context, chapter)
    number, _bar, tried = place.state.partition("|")
    return TableScreen(context, Exercise(context, chapter, int(number), tried))
