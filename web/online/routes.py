"""The screen for a table, which depends on this browser's role there."""

from typing import Any

from scout.online.invitation import InvitationError, LinkFault
from scout.online.status import Role
from scout.session import clean_name
from web.online.game import AT_GAME, OnlineGame
from web.online.join import JoinScreen, NameScreen, Refusal
from web.online.lobby import LobbyScreen
from web.online.tables import MAX_TABLES, OnlineTables, OtherSeatError, TooManyTablesError
from web.online.words import NEWER, too_many_tables
from web.table.screen import TableScreen
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.text import N_

_DAMAGED = N_("This link is damaged or cut short. Ask for it to be sent again.")
_OTHER_SEAT = N_("This browser already has another seat at that table. Use a different browser.")


def screen(context: Context, place: Place) -> Screen[Any] | None:
    """None if the table has been forgotten."""
    tables = OnlineTables.of(context)
    try:
        if place.route is Route.NEW_TABLE:
            name, empty = tables.name or clean_name(place.key), tables.empty_table()
            if not (name or empty):
                tables.make_room()
                return NameScreen(context)
            table = empty or tables.open(name)
        elif place.route is Route.JOIN:
            table = tables.visit(place.key)
        elif (held := tables.held(place.key)) and held.status.role is not Role.LEFT:
            table = held
        else:
            return None
    except InvitationError as error:
        newer = error.fault is LinkFault.NEWER
        return Refusal(place, NEWER if newer else _DAMAGED, update=newer)
    except OtherSeatError:
        return Refusal(place, _OTHER_SEAT)
    except TooManyTablesError:
        context.tell(too_many_tables(MAX_TABLES))
        return None
    if table.status.role in AT_GAME:
        return TableScreen(context, OnlineGame(tables, table))
    if table.status.role is Role.SEATED:
        return LobbyScreen(tables, table)
    return JoinScreen(tables, table)
