"""The screen of each place."""

from typing import Any, assert_never

from scout import link
from scout.errors import ScoutError
from scout.session import Session
from web.home.screen import Home
from web.play.mode import SavedGame
from web.saves import tour
from web.saves.format import Save
from web.saves.tables import SEATS
from web.share.challenge import Challenge
from web.share.invitation import DealOffer
from web.table.screen import TableScreen
from web.ui.context import Context
from web.ui.places import HOME, Place, Route
from web.ui.screen import Screen

# These are imported once they are loaded, as the start-up download lacks them.
FEATURES = dict.fromkeys((Route.REVIEW, Route.SENT_REVIEW, Route.QUIZ), "review")
FEATURES |= dict.fromkeys((Route.FIND, Route.NEW_TABLE, Route.TABLE, Route.JOIN), "online")
FEATURES |= {
    Route.PAIR: "pairing",
    Route.PUZZLE: "puzzles",
    Route.THEMES: "puzzles",
    Route.TOUR: "tour",
}
FEATURES |= {Route.CALENDAR: "daily", Route.GAMES: "games", Route.TUTORIAL: "learn"}
FEATURES |= dict.fromkeys((Route.COURSE, Route.EXERCISE), "course")
FEATURES |= dict.fromkeys((Route.CLUB, Route.CLUB_LINK, Route.CLUB_ENTRY), "clubs")
FEATURES |= dict.fromkeys((Route.ANALYSIS, Route.PLAY_OUT), "analysis")
FEATURES |= dict.fromkeys((Route.PAD, Route.PAD_NAMES, Route.PAD_ROUND), "pad")
FEATURES |= {Route.SHOW_ME: "show_me"}

STARTS = (Route.HOME, Route.GAME, Route.TABLE)  # any other place has a way back


class GoneError(Exception):
    """The place is no longer there, as when its game has been deleted."""


def feature(place: Place) -> str | None:
    """What must be loaded before its screen can be made."""
    return "tour" if _is_tour_game(place) else FEATURES.get(place.route)


def start(context: Context) -> Place:
    """Where a new tab opens."""
    current = context.saves.current
    if current and current.startswith(SEATS):
        return Place(Route.TABLE, current.removeprefix(SEATS))
    return Place(Route.GAME, current) if current else HOME


def screen(context: Context, place: Place) -> Screen[Any]:
    match place.route:
        case Route.HOME:
            return Home(context)
        case Route.GAMES:
            from web.games.screen import Games

            return Games(context, place)
        case Route.CALENDAR:
            from web.daily.screen import Calendar

            return Calendar(context, place)
        case Route.CHALLENGE:
            return Challenge(context, place, _sent(place))
        case Route.TUTORIAL:
            from web.learn.tutorial import Tutorial

            return TableScreen(context, Tutorial(context, place))
        case Route.COURSE | Route.EXERCISE:
            from web.course import routes as course

            return course.screen(context, place)
        case Route.PUZZLE | Route.THEMES:
            from web.puzzles import routes as puzzles

            if found := puzzles.screen(context, place):
                return found
            raise GoneError
        case Route.ANALYSIS:
            from web.analysis.screen import AnalysisBoard

            return AnalysisBoard(context, place)
        case Route.PLAY_OUT:
            from web.analysis.play_out import PlayingOut

            return TableScreen(context, PlayingOut(context, place))
        case Route.TOUR:
            from web.tour.screen import Tour

            return Tour(context, place)
        case Route.GAME if _is_tour_game(place):
            from web.tour.game import mode

            return TableScreen(context, mode(context, place, _stored(context, place)))
        case Route.GAME:
            return TableScreen(context, SavedGame(context, place, _stored(context, place)))
        case Route.REVIEW:
            from web.review.screen import Review

            save = _stored(context, place)
            if not save.session.game.scores():  # its only finished round has been taken back
                raise GoneError
            return Review(context, place, save.session, save.you)
        case Route.SENT_REVIEW:
            from web.review.screen import Review

            return Review(context, place, _sent(place))
        case Route.QUIZ:
            from web.review.quiz import Quiz

            return TableScreen(context, Quiz(context, place, _sent(place)))
        case Route.SHOW_ME:
            from web.show_me.mode import ShowMe

            return TableScreen(context, ShowMe(context, place))
        case Route.PAIR:
            from web.pairing import screens

            return screens.screen(context, place)
        case Route.INVITATION:
            return DealOffer(context, place, _sent(place))
        case Route.FIND | Route.NEW_TABLE | Route.TABLE | Route.JOIN:
            from web.online import routes as online
            from web.strangers import routes as strangers

            if found := strangers.screen(context, place) or online.screen(context, place):
                return found
            raise GoneError
        case Route.CLUB | Route.CLUB_LINK | Route.CLUB_ENTRY:
            from web.clubs import routes as clubs

            if found := clubs.screen(context, place):
                return found
            raise GoneError
        case Route.PAD | Route.PAD_NAMES | Route.PAD_ROUND:
            from web.pad import routes as pad

            if found := pad.screen(context, place):
                return found
            raise GoneError
        case _:
            assert_never(place.route)


def _is_tour_game(place: Place) -> bool:
    return place.route is Route.GAME and place.key.startswith(tour.GAME_ID)


def _stored(context: Context, place: Place) -> Save:
    if save := context.load(place.key):
        return save
    raise GoneError


def _sent(place: Place) -> Session:
    try:
        return link.unpack(place.key)
    except ScoutError as error:
        raise GoneError from error
