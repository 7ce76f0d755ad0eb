"""Ratings and head-to-heads. The same games, in the same order, give them on every device."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from openskill.models import PlackettLuce

from scout.clubs.results import ClubGame

START = 1000  # a newcomer's rating
POINTS = 20  # rating points for each unit of the model's skill

_MODEL = PlackettLuce()
_Skill = tuple[float, float]  # its mean, and how uncertain that is


class Season(NamedTuple):
    """A quarter of a year, by UTC, so that it is the same for everyone."""

    year: int
    quarter: int  # from 1

    @staticmethod
    def at(seconds: float) -> "Season":
        date = time.gmtime(seconds)
        return Season(date.tm_year, (date.tm_mon + 2) // 3)


class Row(NamedTuple):
    member: str
    rating: int
    games: int
    wins: int  # shared ones too


class HeadToHead(NamedTuple):
    other: str
    ahead: int
    level: int
    behind: int


def table(games: Iterable[ClubGame]) -> list[Row]:
    """The standings, best first. A rating is a cautious estimate of a member's skill."""
    skills = defaultdict[str, _Skill](lambda: (_MODEL.mu, _MODEL.sigma))
    played, won = Counter[str](), Counter[str]()
    for game in games:
        if seats := game.counted:
            members, ranks = [s.who for s in seats], [game.result.rank(s) for s in seats]
            after = _rated(tuple([skills[member] for member in members]), tuple(ranks))
            skills.update(zip(members, after, strict=True))
            played.update(members)
            won.update([m for m, rank in zip(members, ranks, strict=True) if rank == 1])
    rows = [
        Row(
            member,
            START + round(POINTS * _MODEL.rating(*skill).ordinal()),
            played[member],
            won[member],
        )
        for member, skill in skills.items()
    ]
    return sorted(rows, key=lambda row: (-row.rating, -row.wins, row.member))


def head_to_heads(games: Iterable[ClubGame], member: str) -> list[HeadToHead]:
    """How often the member finished ahead of each other, the most met first."""
    tally = defaultdict[str, list[int]](lambda: [0, 0, 0])
    for seats in [game.counted for game in games]:
        for mine in [seat for seat in seats if seat.who == member]:
            for other in [seat for seat in seats if seat is not mine]:
                tally[other.who][(mine.merit <= other.merit) + (mine.merit < other.merit)] += 1
    found = [HeadToHead(other, *counts) for other, counts in tally.items()]
    return sorted(found, key=lambda each: (-sum(each[1:]), each.other))


@lru_cache(maxsize=4096)  # so that one more game costs one more call
def _rated(skills: tuple[_Skill, ...], ranks: tuple[int, ...]) -> list[_Skill]:
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=list(ranks))
    return [(rating.mu, rating.sigma) for (rating,) in teams]
