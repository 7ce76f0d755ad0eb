"""Where a tab is. Features lead to one another by place, and a reload comes back to the same."""

from enum import StrEnum
from typing import NamedTuple


class Route(StrEnum):
    """`web.app.routes` opens each. The comments say what a place's key is."""

    HOME = "home"
    GAMES = "games"
    CALENDAR = "calendar"
    TUTORIAL = "tutorial"
    TOUR = "tour"
    COURSE = "course"  # a chapter's id, or nothing for the list of them
    EXERCISE = "exercise"  # a chapter's id; the state is which of its exercises, from 0
    PUZZLE = "puzzle"  # its id, "daily", "chapter:ID", "theme:ID", or nothing for the one due
    THEMES = "themes"  # of the puzzles
    ANALYSIS = "analysis"  # a position's text or link, as it came, or nothing
    PLAY_OUT = "play out"  # a position's text
    GAME = "game"  # the id of a stored game
    REVIEW = "review"  # the same
    SENT_REVIEW = "sent review"  # a game from elsewhere, packed as in a link
    INVITATION = "invitation"  # the same
    CHALLENGE = "challenge"  # the same
    FIND = "find"  # an opponent among strangers
    PAIR = "pair"  # what follows `#pair=` in a link, or nothing for the player's devices
    NEW_TABLE = "new table"  # the name that the player has typed, if any
    TABLE = "table"  # the id of an online table at which this browser has a seat
    JOIN = "join"  # what follows `#table=` in a link
    QUIZ = "quiz"  # the same
    SHOW_ME = "show me"  # a mistake, from `web.show_me.place.show_me`
    CLUB = "club"  # a club's id, or nothing to found one
    CLUB_LINK = "club link"  # what follows `#club=` in a link
    CLUB_ENTRY = "club entry"  # a game with real cards, from `web.saves.clubs.entry`
    PAD = "pad"  # a score pad's id, or nothing for the one in progress
    PAD_NAMES = "pad names"  # its id, or nothing for a new one
    PAD_ROUND = "pad round"  # its id; the state is the round, from 0


class Place(NamedTuple):
    route: Route
    key: str = ""
    state: str = ""  # what its screen would otherwise forget in a reload


HOME = Place(Route.HOME)
