"""The screen for a club, which depends on this browser's role there."""

from typing import Any

from scout.clubs.club import ClubRole
from scout.online.invitation import InvitationError, LinkFault
from web.clubs import entry
from web.clubs.clubs import MAX_CLUBS, Clubs, TooManyClubsError
from web.clubs.join import JoinClubScreen, Refusal
from web.clubs.screen import ClubScreen
from web.saves.clubs import CLUBS, memberships
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.text import _


def screen(context: Context, place: Place) -> Screen[Any] | None:
    """None if the club has been left."""
    clubs = Clubs.of(context)
    if place.route is Route.CLUB_ENTRY:
        held = [*filter(None, (clubs.held(each.id) for each in memberships(context.saves.storage)))]
        game = entry.read(place.key)
        return entry.EntryScreen(clubs, held, place, game) if held and game else None
    try:
        if place.route is Route.CLUB_LINK:
            followed = clubs.visit(place.key)
        elif found := clubs.held(place.key) if place.key else clubs.found():
            followed = found
        else:
            _drop_if_damaged(context, place.key)
            return None
    except InvitationError as error:
        if error.fault is LinkFault.NEWER:
            return Refusal(place, _("This club needs a newer version of the game."), update=True)
        return Refusal(place, _("This link is damaged or cut short. Ask for it to be sent again."))
    except TooManyClubsError:
        most = _("You can be in {n} clubs at most. Leave one first.")
        context.tell(most.format(n=MAX_CLUBS))
        return None
    if followed.membership and followed.club.role is ClubRole.MEMBER:
        return ClubScreen(clubs, followed, place.state)
    return JoinClubScreen(clubs, followed)


def _drop_if_damaged(context: Context, club_id: str) -> None:
    storage = context.saves.storage
    if any(each.id == club_id for each in memberships(storage)):
        storage.remove(CLUBS + club_id)
        context.tell(_("Your place in that club could not be read. Open its link to join again."))
