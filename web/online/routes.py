"""The screen for a table, which depends on where this browser stands with it."""

from typing import Any

from scout.online.invitation import Fault, InvitationError
from scout.online.standing import Standing
from web.online.game import OnlineGame
from web.online.join import JoinScreen, Refusal
from web.online.lobby import Lobby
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
    club = OnlineTables.of(context)
    try:
        if place.route is Route.NEW_TABLE:
            sitting = club.open(place.key)
        elif place.route is Route.JOIN:
            sitting = club.visit(place.key)
        elif (held := club.sitting(place.key)) and held.standing is not Standing.LEFT:
            sitting = held
        else:
            return None
    except InvitationError as error:
        newer = error.fault is Fault.NEWER
        return Refusal(place, NEWER if newer else _DAMAGED, update=newer)
    except OtherSeatError:
        return Refusal(place, _OTHER_SEAT)
    except TooManyTablesError:
        context.tell(too_many_tables(MAX_TABLES))
        return None
    if sitting.standing is Standing.PLAYING:
        return TableScreen(context, OnlineGame(club, sitting))
    if sitting.standing is Standing.SEATED:
        return Lobby(club, sitting)
    return JoinScreen(club, sitting)
