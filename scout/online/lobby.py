"""Who is at a table before it starts. Nobody has to be there to let a friend in."""

from typing import NamedTuple, cast

from scout.levels import Level
from scout.online.history import History
from scout.online.statements import Kind, Statement, statement
from scout.rules.cards import PLAYER_COUNTS
from scout.session import Player, clean_name

SEATS = max(PLAYER_COUNTS)


class Guest(NamedTuple):
    id: str  # a person's key, or the id of the statement that seated a bot
    player: Player


def names(history: History) -> dict[str, str]:
    """Of everyone who has asked for a seat, by key. Asking again changes only the name."""
    asked = sorted(history.said(Kind.SIT), key=lambda each: (int(each[1].fields[0]), each))
    return {author: clean_name(said.fields[1]) for author, said in asked}


def removed(history: History) -> set[str]:
    return {said.fields[0] for by, said in history.said(Kind.REMOVE) if by == history.creator}


def guests(history: History) -> list[Guest]:
    """Those who have a seat, in order, with the creator first."""
    named, gone = names(history), removed(history) | history.authors(Kind.LEAVE)
    queue = [
        (author != history.creator, int(said.fields[0]), Guest(author, Player(named[author])))
        for author, said in history.said(Kind.SIT)
    ] + [
        (True, int(said.fields[0]), Guest(said.id, Player("", cast(Level, said.fields[1]))))
        for author, said in history.said(Kind.BOT)
        if author == history.creator
    ]
    return list(dict.fromkeys(guest for *_, guest in sorted(queue) if guest.id not in gone))[:SEATS]


def sit(history: History, name: str) -> Statement:
    return statement(Kind.SIT, "", _next_place(history), clean_name(name))


def seat_bot(history: History, level: Level) -> Statement:
    return statement(Kind.BOT, "", _next_place(history), level)


def start(history: History) -> list[Statement]:
    """For the creator to say. Nothing, unless a game can start."""
    seats = [guest.player.level or guest.id for guest in guests(history)]
    if history.tip.keys or len(seats) < min(PLAYER_COUNTS) or seats[0] != history.creator:
        return []
    return [statement(Kind.START, history.lobby.id, " ".join(seats))]


def start_rematch(history: History, me: str) -> list[Statement]:
    """It starts by itself once everyone is back."""
    people = sum(guest.player.level is None for guest in guests(history))
    expected = [int(said.fields[0]) for by, said in history.said(Kind.EXPECT) if by == me]
    return start(history) if me == history.creator and expected and people >= expected[0] else []


def _next_place(history: History) -> int:
    """Clocks are often wrong, so a newcomer says whom it came after."""
    claims = history.said(Kind.SIT) + history.said(Kind.BOT)
    return min(999, max((int(said.fields[0]) + 1 for _, said in claims), default=0))
