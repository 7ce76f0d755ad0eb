"""The first screen, for a first visit and for someone who has played."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from scout.rules.cards import Card
from web.help import rules
from web.home import ways
from web.home.form import form
from web.home.lineup import Lineup
from web.home.progress import Progress
from web.saves.games import Listing
from web.saves.tables import NEEDS_ME, SavedSeat
from web.ui import saved, tables
from web.ui.anywhere import GoToTutorial
from web.ui.cards import picture
from web.ui.parts import button, labelled, remembered
from web.words.text import _

IN_SIGHT = 2  # games that wait; any more would push the ways in off a phone's screen
_PARADE = (Card(3, 9), Card(4, 7), Card(5, 2), Card(8, 1), Card(9, 6), Card(10, 4))


def welcome(lineup: Lineup, progress: Progress) -> Node:
    """The rules are on it, to be read while Python loads."""
    return h.div(".home", id="home")[
        _brand(),
        form(lineup),
        _first_ways(progress),
        h.details(".panel", id="how-to-play")[
            h.summary[h.h2[labelled("book", _("How to play"))]], rules.rules()
        ],
        rules.credit(),
    ]


def welcome_back(
    lineup: Lineup,
    progress: Progress,
    unfinished: Listing,
    seats: Sequence[SavedSeat],
    knows_rules: bool,
) -> Node:
    waiting = _waiting(unfinished, [seat for seat in seats if seat.listed])
    return h.div(".home.played", id="home")[
        _brand(),
        bool(waiting) and _folded(waiting[:IN_SIGHT], waiting[IN_SIGHT:]),
        form(lineup),
        _ways(progress, knows_rules),
        rules.credit(),
    ]


@remembered
def _brand() -> Node:
    return h.div(".brand.stage")[
        h.div(".big-top", aria_hidden="true")[
            h.div(".logo")[[h.b[letter] for letter in "SCOUT"]],
            h.div(".parade")[map(picture, _PARADE)],
        ],
        h.p[_("The card game where you may never reorder your hand.")],
    ]


def _waiting(unfinished: Listing, seats: list[SavedSeat]) -> list[Node]:
    """The player's own turns first: online, and then in their latest game here."""
    games = [saved.game(each) for each in unfinished.games[:IN_SIGHT]]
    return [
        *[tables.line(seat) for seat in seats if seat.state in NEEDS_ME],
        *games[:1],
        *[tables.line(seat) for seat in seats if seat.state not in NEEDS_ME],
        *games[1:],
        *map(saved.set_aside, unfinished.set_aside[:IN_SIGHT]),
    ]


def _folded(first: list[Node], rest: list[Node]) -> Node:
    return h.div(".waiting")[
        h.ul(".saved")[first],
        bool(rest)
        and h.details(id="more-waiting")[
            h.summary[_("{n} more").format(n=len(rest))], h.ul(".saved")[rest]
        ],
    ]


@remembered
def _first_ways(progress: Progress) -> Node:
    return h.div(".first-ways")[
        ways.row(ways.first_daily(progress), ways.puzzles(progress), ways.online(())),
        button(labelled("learn", _("Learn it in two minutes")), GoToTutorial()),
    ]


@remembered
def _ways(progress: Progress, knows_rules: bool) -> Node:
    lesson = ways.course(progress) if knows_rules else ways.tutorial()
    first_club, other_clubs = progress.clubs[:1], progress.clubs[1:]
    return h.div(".groups")[
        h.div(".group")[
            ways.tour(progress), ways.daily(progress), ways.row(ways.online(first_club))
        ],
        ways.group(_("Learn"), ways.row(lesson, ways.puzzles(progress), ways.games())),
        ways.group(_("With real cards"), ways.row(ways.real_cards())),
        bool(other_clubs) and ways.group(_("More clubs"), ways.row(map(ways.club, other_clubs))),
    ]
