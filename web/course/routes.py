"""The screen of each of the course's places."""

from typing import Any

from web.course.contents import Contents
from web.ui.context import Context
from web.ui.places import Place
from web.ui.screen import Screen


def screen(context: Context, place: Place) -> Screen[Any]:
    return Contents(context)
