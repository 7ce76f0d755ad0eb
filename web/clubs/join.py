"""Arriving at a club: giving a name, or hearing why there is no place."""

from typing import Never, assert_never

import htpy as h
from htpy import Node

from scout.clubs.club import ClubRole
from scout.online import invitation
from scout.session import clean_name
from web.clubs import view, words
from web.clubs.clubs import Clubs
from web.clubs.followed import FollowedClub
from web.online import parts
from web.online.join import Forget, Sit, TypeName
from web.online.parts import Reconnect
from web.online.words import trouble
from web.saves import profile
from web.ui.anywhere import GoHome, Update
from web.ui.icons import icon
from web.ui.parts import button, submit
from web.ui.places import HOME, Place, Route
from web.ui.screen import Screen
from web.words.text import N_, _

_NO_PLACE = {
    ClubRole.FULL: N_("This club is full: it has 50 members."),
    ClubRole.REMOVED: N_("The founder has removed you from this club."),
    ClubRole.OLD_LINK: N_("This club has a new link. Ask a member for it."),
}
_NOT_FOUND = N_("This club can’t be found just now. It will be back as soon as a member opens it.")


class JoinClubScreen(Screen[TypeName | Sit | Forget | Reconnect]):
    def __init__(self, clubs: Clubs, followed: FollowedClub) -> None:
        self._clubs, self._followed, self._context = clubs, followed, clubs.context
        self._club, self._name = followed.club, clubs.tables.name
        self._asked = False  # to join, before the club was found

    @property
    def phase(self) -> str:
        return "no-club" if self._obstacle() else "club-invited"

    def place(self) -> Place:
        if self._followed.membership:
            return Place(Route.CLUB, self._followed.id)
        return Place(Route.CLUB_LINK, invitation.pack(self._club.link))

    def title(self) -> str:
        return words.title(self._club)

    def situation(self) -> str:
        return _(self._obstacle() or N_("You are invited to a SCOUT club"))

    def start(self) -> None:
        self._context.spawn(lambda: self._clubs.show(self._followed, self._follow))

    def draw(self) -> Node:
        club, held = self._club, self._followed.membership
        if obstacle := self._obstacle():
            way = button(_("Forget this club"), Forget()) if held else button(_("Close"), Forget())
            return _dead_end(_(obstacle), club.role is ClubRole.LOOKING and parts.reconnect(), way)
        lost = trouble(self._followed.connection)
        members = [h.li[view.person(club, key)] for key in club.state.members]
        inviting = club.role is ClubRole.INVITED or not held
        return h.div(".page.online", id="join")[
            h.div(".body")[
                inviting
                and [
                    h.div(".stage")[h.h2(".headline")[self.situation()]],
                    h.form(".panel", data_change=TypeName.hook)[
                        parts.name_field(self._name, required=True), submit(_("Join the club"), Sit)
                    ],
                ],
                h.section(".panel", aria_live="polite")[
                    h.ul(".guests")[members]
                    if club.role is ClubRole.INVITED
                    else h.p(".quiet")[lost or _("Finding the club…")],
                    bool(lost) and parts.reconnect(),
                ],
            ]
        ]

    def apply(self, action: TypeName | Sit | Forget | Reconnect) -> None:
        match action:
            case TypeName(fields):
                self._name = fields["name"]
            case Sit(fields):
                self._name, self._asked = fields["name"], bool(clean_name(fields["name"]))
                if not self._asked:
                    self._context.tell(_("Type a name, so that your friends know who you are."))
                self._follow()
            case Forget():
                self._context.go.instead(HOME)
                self._followed.forget()
            case Reconnect():
                self._followed.relays.wake()
            case _:
                assert_never(action)

    def _obstacle(self) -> str:
        role = self._club.role
        missing = role is ClubRole.LOOKING and self._followed.up_to_date
        return _NOT_FOUND if missing else _NO_PLACE.get(role, "")

    def _follow(self) -> None:
        followed, club = self._followed, self._club
        if self._asked and club.role is ClubRole.INVITED and followed.connection.connected:
            self._asked = False
            profile.choose(self._context.saves.storage, name=self._name)
            self._clubs.join(followed)
        if club.role is ClubRole.MEMBER and not followed.closed:
            followed.hold()
        if followed.closed or club.role is ClubRole.MEMBER:
            self._context.go.instead(self.place())
        self._context.redraw()


class Refusal(Screen[Never]):
    """Says why a link cannot be opened. It keeps the link, to try it again after an update."""

    def __init__(self, place: Place, why: str, update: bool = False) -> None:
        self._place, self._why, self._update = place, why, update

    @property
    def phase(self) -> str:
        return "no-club"

    def place(self) -> Place:
        return self._place

    def title(self) -> str:
        return _("Club")

    def situation(self) -> str:
        return self._why

    def draw(self) -> Node:
        if self._update:
            return _dead_end(self._why, button(_("Update"), Update(), "main"))
        return _dead_end(self._why, button(_("New game"), GoHome(), "main"))


def _dead_end(why: str, *ways: Node) -> Node:
    return h.div(".page.online", id="no-club")[
        h.div(".body")[h.section(".stage.dead-end")[icon("people"), h.p[why]]],
        h.div(".actions")[ways],
    ]
