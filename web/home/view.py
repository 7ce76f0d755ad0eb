"""The first screen: the new-game form, and the other ways in."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import htpy as h
from htpy import Node

from scout.levels import LEVELS
from scout.rules.cards import PLAYER_COUNTS, Card
from scout.session import Player
from web.help import rules
from web.home.lineup import PERSON, ChangeLineup, Invite, Lineup, Start
from web.saves.clubs import Membership
from web.saves.daily import number as daily_number
from web.saves.games import Listing
from web.saves.tables import SavedSeat
from web.ui import saved, tables
from web.ui.anywhere import (
    Find,
    GoToAnalysis,
    GoToCalendar,
    GoToClub,
    GoToDaily,
    GoToGames,
    GoToPad,
    GoToPuzzle,
    GoToTutorial,
)
from web.ui.cards import picture
from web.ui.parts import NAME_FIELD_LIMIT, button, labelled, options, remembered, segments, submit
from web.words import daily
from web.words.names import bot_name, level_name, seat_name
from web.words.text import _, isolate

RECENT = 2
_PARADE = (Card(3, 9), Card(4, 7), Card(5, 2), Card(8, 1), Card(9, 6), Card(10, 4))


class Today(NamedTuple):
    """The date, and the player's streak. The shell knows neither."""

    day: date | None = None
    streak: int = 0


def screen(
    lineup: Lineup,
    unfinished: Listing,
    seats: Sequence[SavedSeat],
    today: Today,
    clubs: tuple[Membership, ...] = (),
) -> Node:
    waiting = [
        *[tables.line(seat) for seat in seats if seat.listed],
        *map(saved.game, unfinished.games[:RECENT]),
    ]
    # A long list must not push the ways in off a phone's screen.
    below = [*waiting[RECENT:], *map(saved.set_aside, unfinished.set_aside[:RECENT])]
    return h.div(".home", id="home")[
        _brand(),
        bool(waiting) and h.ul(".saved")[waiting[:RECENT]],
        _form(lineup),
        _ways_in(clubs, today),
        bool(below) and h.ul(".saved")[below],
        h.details(".panel", id="how-to-play")[
            h.summary[h.h2[labelled("book", _("How to play"))]], rules.rules()
        ],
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


def _form(lineup: Lineup) -> Node:
    sizes = {str(size): str(size) for size in PLAYER_COUNTS}
    return h.form(
        id="setup",
        data_change=ChangeLineup.hook,
        tabindex="-1",
        data_focus=True,
        aria_label=_("New game"),
    )[
        h.details(".panel", id="options")[
            h.summary[
                h.span(".cast")[map(_face, range(len(lineup.seats)))],
                _("Players and levels"),
            ],
            segments(_("Players"), "players", sizes, str(lineup.size)),
            [_seat(number, player) for number, player in enumerate(lineup.seats)],
        ],
        submit(_("Start game"), Start),
    ]


def _face(number: int) -> Node:
    return h.span(class_=[f"face s{number}", {"chosen": number == 0}])


@remembered
def _seat(number: int, player: Player) -> Node:
    """CSS shows the name field or the bot's name, so that the form works before Python does."""
    seat = isolate(seat_name(number))
    kinds = {PERSON: _("Person")} | {level: level_name(level) for level in LEVELS}
    return h.div(class_=f"lineup s{number}")[
        _face(number),
        h.input(
            type="text",
            id=f"name{number}",
            name=f"name{number}",
            value=player.name,
            maxlength=NAME_FIELD_LIMIT,
            dir="auto",
            autocomplete="off",
            placeholder=_("Name") if number else _("Your name"),
            aria_label=_("Name of {seat}").format(seat=seat) if number else _("Your name"),
        ),
        h.span(".bot-name")[bot_name(number)],
        h.select(id=f"seat{number}", name=f"seat{number}", aria_label=seat)[
            options(kinds, player.level or PERSON)
        ],
    ]


@remembered
def _ways_in(clubs: tuple[Membership, ...], today: Today) -> Node:
    streak = daily.streak(today.streak) if today.streak else _("Calendar and streak")
    title = daily.title(daily_number(today.day) if today.day else None)
    return h.div(".ways-in")[
        button(labelled("people", _("Play online with friends")), Invite(), id="invite"),
        button(labelled("globe", _("Find an opponent")), Find()),
        button(labelled("calendar", title), GoToDaily(str(today.day or ""))),
        button(labelled("puzzle", _("Puzzles")), GoToPuzzle()),
        button(labelled("learn", _("Learn it in two minutes")), GoToTutorial()),
        [button(labelled("tent", club.name or _("Club")), GoToClub(club.id)) for club in clubs]
        or button(labelled("tent", _("Found a club")), GoToClub("")),
        button(labelled("flame", streak), GoToCalendar()),
        button(labelled("chart", _("Your games")), GoToGames()),
        button(labelled("eye", _("Analysis board")), GoToAnalysis()),
        button(labelled("scores", _("Score pad")), GoToPad("")),
    ]
