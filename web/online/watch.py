"""What the screens of one table share: their place, and when to give way to one another."""

from scout.online import invitation
from web.online.sitting import Sitting
from web.saves.tables import SEATS
from web.ui.places import Place, Route


def place_of(sitting: Sitting) -> Place:
    if sitting.seat:
        return Place(Route.TABLE, sitting.id)
    return Place(Route.JOIN, invitation.pack(sitting.device.invitation))


def make_current(sitting: Sitting) -> None:
    """So that the next visit opens here."""
    sitting.context.saves.make_current(SEATS + sitting.id)


def give_way(sitting: Sitting) -> None:
    sitting.context.go.instead(place_of(sitting))
