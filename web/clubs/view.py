"""The pieces of a club's page: its tables, its standings and its games."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from scout.clubs import standings
from scout.clubs.club import Club
from scout.clubs.results import ClubGame
from scout.clubs.statements import short_id
from scout.clubs.tables import ClubTable
from web.clubs import actions as do
from web.clubs import words
from web.online.parts import name_field
from web.saves.profile import FACES
from web.ui.parts import NAME_FIELD_LIMIT, button, icon_button, scrolling, submit
from web.words.names import listed
from web.words.text import _, isolate


def game_key(game: ClubGame) -> str:
    """Members may differ about one table, so its id is not enough."""
    return short_id(*game.result.fields)


def person(club: Club, member: str) -> Node:
    """A name, with its face."""
    found = club.state.people[member]
    face = found.face in FACES and f"chosen as-{found.face}"
    return h.span(class_=["player", f"s{found.place % 5}", face])[h.bdi[words.name(club, member)]]


def names_form(club: Club, typed: dict[str, str]) -> Node:
    label = _("The club’s name")
    return h.form(".panel", data_change=do.TypeNames.hook)[
        name_field(typed["name"], required=True),
        club.is_founder
        and h.input(
            type="text",
            id="club-name",
            name="club",
            value=typed["club"],
            maxlength=NAME_FIELD_LIMIT,
            dir="auto",
            autocomplete="off",
            placeholder=label,
            aria_label=label,
        ),
        submit(_("Save"), do.SaveNames),
    ]


def table(club: Club, shown: ClubTable, mine: bool) -> Node:
    offer = _("Back to your table") if mine else _("Watch") if shown.begun else _("Sit down")
    content = [
        h.strong[offer],
        h.span[_("{name}’s table").format(name=words.names(club, [shown.opener]))],
        h.small[h.time(data_seconds=shown.time)],
    ]
    look = "summary" if shown.begun and not mine else "summary unfinished"
    return h.li[button(content, do.JoinTable(shown.id), look)]


def ranking(club: Club, games: Sequence[ClubGame]) -> Node:
    rows = standings.table(games)
    if not rows:
        return h.p(".quiet")[_("No games yet. A game counts when at least two members play in it.")]
    head = [_("Member"), _("Games"), _("Won"), _("Rating")]
    return scrolling(
        _("Standings"),
        h.table(".standings")[
            h.thead[h.tr[[h.th(scope="col")[each] for each in head]]],
            h.tbody[
                [
                    h.tr(data_standing=" ".join(map(str, row)))[
                        h.th(scope="row")[member_button(club, row.member)],
                        h.td[row.games],
                        h.td[row.wins],
                        h.td(".sum")[row.rating],
                    ]
                    for row in rows
                ]
            ],
        ],
    )


def member_button(club: Club, member: str) -> Node:
    return button(person(club, member), do.ShowMember(member), "member")


def head_to_heads(club: Club, games: Sequence[ClubGame], member: str) -> Node:
    found = standings.head_to_heads(games, member)
    if not found:
        return h.p(".quiet")[_("No games yet. A game counts when at least two members play in it.")]
    head = [_("Against"), _("Ahead"), _("Tied"), _("Behind")]
    rows = [
        h.tr[h.th(scope="row")[person(club, each.other)], [h.td[count] for count in each[1:]]]
        for each in found
    ]
    heading = h.thead[h.tr[[h.th(scope="col")[each] for each in head]]]
    return scrolling(_("Head to head"), h.table(".standings")[heading, h.tbody[rows]])


def game(club: Club, played: ClubGame) -> Node:
    result, key = played.result, game_key(played)
    seats = sorted(result.seats, key=result.rank)
    totals = listed(f"{words.names(club, [s.who])} {isolate(words.total(s))}" for s in seats)
    content: Node = [h.strong[totals], [h.span[each] for each in _remarks(club, played)]]
    when = h.small[h.time(data_seconds=result.time)]
    may_strike = played.entered_by and (
        club.is_founder or club.me in (played.entered_by, *played.vouched)
    )
    return h.li(data_game="counted" if played.counted else "unconfirmed")[
        button([content, when], do.ReviewGame(key), "summary")
        if club.state.records(played)
        else h.div(".summary")[content, when],
        club.me in played.awaited and button(_("Confirm"), do.ConfirmGame(key), "tool"),
        bool(may_strike) and icon_button("delete", _("Don’t count it"), do.AskStrike(key)),
    ]


def _remarks(club: Club, played: ClubGame) -> list[str]:
    if played.entered_by:
        entered = _("Real cards, entered by {name}")
        return [entered.format(name=words.names(club, [played.entered_by]))]
    if not played.awaited:
        return []
    awaited = words.names(club, [s.who for s in played.result.seats if s.who in played.awaited])
    if played.counted:
        return [_("Counts for the others. Not yet confirmed by {names}.").format(names=awaited)]
    return [_("Does not count yet: not confirmed by {names}.").format(names=awaited)]
