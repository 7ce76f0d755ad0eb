"""What the first screen and the menu say of the player. Reading it loads no feature."""

from datetime import date
from typing import NamedTuple

from scout.levels import OPPONENTS, Opponent
from web.saves import clubs, course, ledgers, tour, tries
from web.saves.clubs import CLUBS, Membership
from web.saves.daily import DailyGames
from web.saves.format import Summary
from web.saves.games import FINISHED, UNFINISHED
from web.saves.tables import SEATS
from web.ui.context import Context

_TRACES = (UNFINISHED, FINISHED, SEATS, CLUBS, ledgers.PREFIX)


class Progress(NamedTuple):
    """The defaults are for the page as it is built, which knows neither the player nor the date."""

    day: date | None = None
    daily: Summary | None = None  # today's game
    streak: int = 0
    opponent: Opponent | None = OPPONENTS[0]  # the next on the tour
    chapters: int = 0  # that are done
    rating: int | None = None  # in puzzles
    puzzle_done: bool = False  # today's
    clubs: tuple[Membership, ...] = ()


def read(context: Context, dailies: DailyGames) -> Progress:
    storage, day = context.saves.storage, context.today
    return Progress(
        day,
        dailies.played(day),
        dailies.streak(day),
        tour.next_opponent(storage),
        len(course.read(storage).done),
        tries.rating(storage),
        tries.daily_done(storage, day),
        tuple(clubs.memberships(storage)),
    )


def has_played(context: Context) -> bool:
    """static/boot/boot.js asks the same, so that the page does not jump when Python takes over."""
    keys = context.saves.storage.keys
    return bool(context.settings.lineup) or any(key.startswith(_TRACES) for key in keys(""))


def knows_the_rules(context: Context) -> bool:
    storage = context.saves.storage
    return bool(ledgers.read(storage, "learned") or storage.keys(FINISHED))
