"""Where a table's screens are, and going from one to the next."""

from scout.online import invitation
from web.online.followed import FollowedTable
from web.saves.tables import SEATS
from web.ui.places import Place, Route


def place_of(table: FollowedTable) -> Place:
    if table.stored.seat:
        return Place(Route.TABLE, table.id)
    return Place(Route.JOIN, invitation.pack(table.invitation))


def make_current(table: FollowedTable) -> None:
    """So that the next visit opens here."""
    if table.stored.seat:
        table.context.saves.make_current(SEATS + table.id)


def show_anew(table: FollowedTable) -> None:
    """The player's role has changed, and another of the table's screens fits it."""
    table.context.go.instead(place_of(table))
