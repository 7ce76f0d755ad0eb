"""Sentences about a club."""

from collections.abc import Iterable

from scout.clubs.club import Club
from scout.clubs.results import Finisher
from scout.clubs.tables import ClubTable
from scout.levels import LEVELS
from scout.online import invitation
from web.words.names import level_name, listed, points
from web.words.text import _, isolate


def title(club: Club) -> str:
    return club.state.name or _("Club")


def name(club: Club, who: str) -> str:
    """Of a member, a guest or a bot. Members who share a name are numbered, as they joined."""
    people = club.state.people
    if who not in people:
        return next((level_name(level) for level in LEVELS if level == who), _("Guest"))
    given = people[who].name
    number = [key for key, each in people.items() if each.name == given].index(who) + 1
    return (given or _("A friend")) + (f" ({number})" if number > 1 else "")


def names(club: Club, people: Iterable[str]) -> str:
    return listed(isolate(name(club, who)) for who in people)


def opened(club: Club, table: ClubTable) -> str:
    return _("{name} has opened a table in your club.").format(name=names(club, [table.opener]))


def season(year: int, quarter: int) -> str:
    # Translators: A quarter of a year, from 1 to 4.
    return _("Season {n} of {year}").format(n=quarter, year=year)


def total(seat: Finisher) -> str:
    return _("did not finish") if seat.forfeit else points(seat.total)


def link(address: str, club: Club) -> str:
    return f"{address}#club={invitation.pack(club.link)}"
