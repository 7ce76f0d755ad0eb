"""The daily deal: each day's game, its number, and the player's streak."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from functools import cached_property

from scout.rules.game import Game
from scout.session import Player, Session
from web.saves import ledgers
from web.saves.copies import first_id
from web.saves.format import Save, Summary
from web.saves.games import FINISHED, UNFINISHED, Saves

PLAYERS = (Player(""), *[Player("", "medium")] * 3)
FIRST_DAY = date(2027, 1, 1)
LEDGER = "daily-days"  # the days that were kept, though their game has been deleted
_ID = "daily-"  # then the date


class DailyGames:
    """The daily games as they are stored now. A day has two if it was played in two browsers."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._deleted = ledgers.read(saves.storage, LEDGER)

    def played(self, day: date) -> Summary | None:
        """The day's own game: one begun on the day, then a finished one, then the earliest."""
        found = [self._saves.summary(key) for key in self._keys.get(day.isoformat(), [])]
        games = [each for each in found if type(each) is Summary]
        return min(games, key=lambda g: (g.shared, not g.over, g.time, g.id), default=None)

    def kept(self, day: date) -> bool:
        """Whether its deal was begun on the day, and finished."""
        played = self.played(day)
        on_time = played is not None and played.over and not played.shared
        return on_time or day.isoformat() in self._deleted

    def streak(self, today: date) -> int:
        return days_in_a_row(self.kept, today)

    @cached_property
    def _keys(self) -> dict[str, list[str]]:
        """By ISO date."""
        found = defaultdict(list)
        for key in self._saves.storage.keys(""):
            if key.startswith((UNFINISHED + _ID, FINISHED + _ID)):
                found[first_id(key.partition(_ID)[2])].append(key)
        return found


def daily_session(day: str) -> Session:
    """The same cards and the same bots for everyone on this ISO date."""
    seed = int(day.replace("-", ""))
    return Session(Game.new(len(PLAYERS), seed), PLAYERS, seed, daily=day)


def game(saves: Saves, day: date, today: date) -> Save:
    """One that is begun after its day is like any deal from a link: it extends no streak."""
    played = DailyGames(saves).played(day)
    begun = saves.readable(played.id) if played else None
    return begun or Save(f"{_ID}{day}", daily_session(day.isoformat()), shared=day != today)


def number(day: date) -> int | None:
    return (day - FIRST_DAY).days + 1 if day >= FIRST_DAY else None


def streak(saves: Saves, today: date) -> int:
    return DailyGames(saves).streak(today)


def keep_day(saves: Saves, deleted: Save) -> None:
    """Note the day of a game that is being deleted, so that the streak survives."""
    day = deleted.session.daily
    if first_id(deleted.id) == _ID + day and deleted.session.game.over and not deleted.shared:
        ledgers.enter(saves.storage, LEDGER, {day: 1})


def days_in_a_row(kept: Callable[[date], bool], today: date) -> int:
    """The streak, which is not broken by today's game being still to play."""
    last = today if kept(today) else today - timedelta(1)
    days = 0
    while kept(last - timedelta(days)):
        days += 1
    return days
