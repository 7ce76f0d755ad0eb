"""What opens over a club's page: its members, one member, and the questions before a big step."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Node

from scout.clubs import choices
from scout.clubs.club import Club
from scout.clubs.results import ClubGame
from scout.clubs.roster import MOST_MEMBERS
from web.clubs import actions as do
from web.clubs import view, words
from web.clubs.followed import FollowedClub
from web.ui.anywhere import GoToClub
from web.ui.context import Context
from web.ui.parts import button, labelled
from web.ui.places import HOME
from web.words.text import _


def about(club: Club, typed: dict[str, str]) -> Node:
    state = club.state
    rows = [
        h.li[view.member_button(club, key), key == state.notes.founder and h.small[_("Founder")]]
        for key in state.members
    ]
    return [
        h.h3[_("Members: {n} of {most}").format(n=len(rows), most=MOST_MEMBERS)],
        h.ul(".guests")[rows],
        view.names_form(club, typed),
        h.div(".menu")[
            club.is_founder and button(labelled("link", _("Change the link")), do.AskChangeLink()),
            button(labelled("plus", _("Start another club")), GoToClub("")),
            button(labelled("back", _("Leave the club")), do.AskLeave()),
        ],
    ]


def member(club: Club, key: str, period: str, games: Sequence[ClubGame]) -> Node:
    removable = club.is_founder and key != club.me and key in club.state.people
    return [
        h.h3[_("Head to head"), " · ", period],
        view.head_to_heads(club, games, key),
        removable and button(labelled("delete", _("Remove from the club")), do.AskRemove(key)),
    ]


def ask_remove(context: Context, club: Club, key: str) -> None:
    def remove() -> None:
        choices.remove(club, key)
        still = _("Removed. With the same link they could join again as somebody new.")
        context.tell(still, (_("Change the link"), do.AskChangeLink()))

    title = _("Remove {name}").format(name=words.names(club, [key]))
    why = _(
        "They will be taken out of the standings, as if a guest had played their games. This cannot"
        " be undone."
    )
    context.ask(title, why, _("Remove from the club"), remove)


def ask_change_link(context: Context, followed: FollowedClub, then: Callable[[], None]) -> None:
    def change() -> None:
        # The club must be up to date, or a member unknown to this device would not get the link.
        if followed.up_to_date:
            followed.club.change_link()
            then()
        else:
            context.tell(_("Can’t get through. Check your connection. This page will keep trying."))

    why = _("The old link will stop working. Every member gets the new one automatically.")
    if followed.club.next_link():
        context.ask(_("Change the link"), why, _("Change the link"), change)
    else:
        context.tell(_("This club’s link can’t be changed any more."))


def ask_leave(context: Context, club: Club) -> None:
    def leave() -> None:
        choices.leave(club)
        context.go.instead(HOME)

    why = _("Your games stay in the standings. With the link you can come back.")
    if club.is_founder:
        why += " " + _("Until then, nobody can remove a member or change the link.")
    context.ask(_("Leave the club"), why, _("Leave the club"), leave)


def ask_confirm(context: Context, club: Club, game: ClubGame) -> None:
    why = _("Confirm it only if you played it and it ended like this. This cannot be undone.")
    context.ask(
        _("Count this game?"), why, _("Confirm"), lambda: choices.confirm(club, game.result)
    )


def ask_strike(context: Context, club: Club, game: ClubGame) -> None:
    why = _("It will be taken out of the standings for everyone. This cannot be undone.")
    strike = _("Don’t count it")
    context.ask(strike, why, strike, lambda: choices.strike(club, game.result.id))
