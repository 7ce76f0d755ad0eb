"""The screens that strangers have before their game, in place of a lobby with a link."""

from contextlib import suppress
from typing import Any

from scout.online import invitation, strangers
from scout.online.invitation import InvitationError
from scout.online.status import Role
from web.online.followed import table_id
from web.online.tables import MAX_TABLES, TooManyTablesError
from web.online.words import too_many_tables
from web.strangers.finder import Finder
from web.strangers.rematch import RematchScreen
from web.strangers.screen import FindScreen
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen


def screen(context: Context, place: Place) -> Screen[Any] | None:
    """None if the place is not one of these."""
    finder = Finder.of(context)
    if place.route is Route.FIND:
        try:
            return FindScreen(finder, finder.begin("live"))
        except TooManyTablesError:
            context.tell(too_many_tables(MAX_TABLES))
            return None
    table = finder.online.held(_table_id(place))
    if not (table and table.invitation.among_strangers):
        return None
    finder.see_to_news()
    for search in finder.searches.values():
        if search.table is table:
            return FindScreen(finder, search)
    waits = table.status.role is Role.SEATED and not strangers.is_open(table.invitation)
    return RematchScreen(finder.online, table) if waits else None


def _table_id(place: Place) -> str:
    if place.route is Route.JOIN:  # as from a notification
        with suppress(InvitationError):
            return table_id(invitation.unpack(place.key)[0])
    return place.key if place.route is Route.TABLE else ""
