"""The daily deal: each day's game, its number, and the player's streak."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from scout.rules.game import Game
from scout.session import Player, Session
from web.saves.format import Save, Summary, UnreadableError, summarize
from web.saves.games import Saves

PLAYERS = (Player(""), *[Player("", "medium")] * 3)
FIRST_DAY = date(2027, 1, 1)


def daily_session(day: str) -> Session:
    """The same cards and the same bots for everyone on this ISO date."""
    seed = int(day.replace("-", ""))
    return Session(Game.new(len(PLAYERS), seed), PLAYERS, seed, daily=day)


def game(day: date, today: date) -> Save:
    """One that is begun after its day is like any deal from a link: it extends no streak."""
    return Save(_id(day), daily_session(day.isoformat()), shared=day != today)


def number(day: date) -> int | None:
    return (day - FIRST_DAY).days + 1 if day >= FIRST_DAY else None


def summary(saves: Saves, day: date) -> Summary | None:
    with suppress(UnreadableError):
        return summarize(_id(day), saves.text(_id(day)) or "")
    return None


def streak(saves: Saves, today: date) -> int:
    """Days in a row whose deal was begun on the day, and finished. Today's may still be to come."""

    def kept(day: date) -> bool:
        played = summary(saves, day)
        return bool(played and played.over and not played.shared)

    return days_in_a_row(kept, today)


def days_in_a_row(kept: Callable[[date], bool], today: date) -> int:
    last = today if kept(today) else today - timedelta(1)
    days = 0
    while kept(last - timedelta(days)):
        days += 1
    return days


def _id(day: date) -> str:
    return f"daily-{day}"
