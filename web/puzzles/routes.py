"""The screens of the puzzles, and the puzzle that each place stands for."""

from typing import Any

from scout.puzzles import collection, days
from web.puzzles import choice
from web.puzzles.mode import Solving
from web.puzzles.themes import Themes
from web.saves import tries
from web.table.screen import TableScreen
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.text import _


def screen(context: Context, place: Place) -> Screen[Any] | None:
    """If there is no such puzzle, the player is told."""
    if place.route is Route.THEMES:
        return Themes(context)
    key, daily = place.key.lower(), days.daily(context.today)
    topic, _bar, tried = place.state.rpartition("|")
    if key in collection.labels():
        name = key
    elif key == "daily" or not (key or tries.daily_done(context.saves.storage, context.today)):
        name = daily
    elif not key or choice.themes_of(key):
        name, topic = choice.pick(context, key, daily), key
    else:
        told = _("There is no such puzzle. The link may be cut short, or from another version.")
        context.tell(told)
        return None
    return TableScreen(context, Solving(context, name, topic, tried))
