"""Who is at a table before it starts. Nobody has to be there to let a friend in."""

from typing import Literal, NamedTuple, cast

from scout.levels import LEVELS, Level
from scout.online import strangers
from scout.online.history import History
from scout.online.statements import Kind, Statement, statement
from scout.rules.cards import PLAYER_COUNTS
from scout.session import Player, clean_name

SEATS = max(PLAYER_COUNTS)
Pace = Literal["auto", "live", "slow"]


class Guest(NamedTuple):
    id: str  # a person's key, or the id of the statement that seated a bot
    player: Player
    wins: int = 0  # in the games that led to this rematch


def names(history: History) -> dict[str, str]:
    """Of everyone who has asked for a seat, by key. Asking again changes only the name."""
    asked = sorted(history.notes.said(Kind.SIT), key=lambda each: (int(each[1].fields[0]), each))
    return {author: _name(history, said.fields[1], author) for author, said in asked}


def removed(history: History) -> set[str]:
    return {said.fields[0] for said in history.notes.by(history.creator, Kind.REMOVE)}


def last_game(history: History) -> list[Guest]:
    """At a rematch, those who played the game before, as the first of them to say so has it."""
    told = {
        author: history.notes.by(author, Kind.AGAIN) for author in history.notes.authors(Kind.AGAIN)
    }

    def doubt(author: str) -> tuple[bool, bool, str]:
        played = any(said.fields[1] == author for said in told[author])
        return author != history.creator, not played, author

    found = []
    for said in told[min(told, key=doubt)][:SEATS] if told else ():
        _seat, who, wins, name = said.fields
        level = who if who in LEVELS else None
        player = Player(_name(history, name, who), level)
        found.append(Guest(said.id if level else who, player, int(wins)))
    return found


def guests(history: History) -> list[Guest]:
    """Those who have a seat, in order."""
    sitting = names(history)
    return [guest for guest in _places(history) if guest.player.level or guest.id in sitting]


def expected(history: History) -> list[Guest]:
    """At a rematch, those who have yet to answer. Their seats are kept for them."""
    sitting = names(history)
    return [guest for guest in _places(history) if not (guest.player.level or guest.id in sitting)]


def declined(history: History) -> list[Guest]:
    return [guest for guest in last_game(history) if guest.id in history.notes.authors(Kind.LEAVE)]


def is_seated(history: History, key: str) -> bool:
    return any(guest.id == key for guest in guests(history))


def has_room(history: History) -> bool:
    """Whether a person can sit down. A bot left over from the last game gives way to one."""
    left_over = {guest.id for guest in last_game(history) if guest.player.level}
    return sum(guest.id not in left_over for guest in _places(history)) < SEATS


def chosen_pace(history: History) -> Pace:
    return cast(Pace, history.notes.latest(history.creator, Kind.PACE, history.lobby.id) or "auto")


def may_be_one_round(history: History) -> bool:
    """Strangers expect a full game, and a club's standings compare only full ones."""
    return not (history.invitation.among_strangers or history.notes.said(Kind.MEMBER))


def is_one_round(history: History) -> bool:
    """As the creator has chosen. Until they have, a rematch is as long as the last game."""
    notes = history.notes
    authors = history.creator, *sorted(notes.authors(Kind.AGAIN))
    chosen = next(filter(None, (notes.latest(author, Kind.LENGTH) for author in authors)), "")
    return chosen == "one" and may_be_one_round(history)


def sit(history: History, name: str) -> Statement:
    return statement(Kind.SIT, "", _next_place(history), _name(history, name, history.creator))


def seat_bot(history: History, level: Level) -> Statement:
    return statement(Kind.BOT, "", _next_place(history), level)


def choose_pace(history: History, pace: Pace) -> Statement:
    return history.notes.following(history.creator, Kind.PACE, history.lobby.id, pace)


def choose_length(history: History, one_round: bool) -> Statement:
    return history.notes.following(history.creator, Kind.LENGTH, "", _length(one_round))


def start(history: History, author: str, pace: Pace) -> list[Statement]:
    """The step that starts the game with those who are seated, unless they are too few."""
    seated = guests(history)
    if history.tip.keys or len(seated) < min(PLAYER_COUNTS) or not is_seated(history, author):
        return []
    # The first deal falls to whoever is likeliest to be there: the creator, or the last to come.
    people = [seat for seat, guest in enumerate(seated) if not guest.player.level]
    cutter = people[0] if author == history.creator else people[-1]
    seats = " ".join(guest.player.level or guest.id for guest in seated)
    step = statement(Kind.START, history.lobby.id, seats, cutter, _length(is_one_round(history)))
    allowed = strangers.allows(history.invitation, author, step)
    return [step, statement(Kind.PACE, step.id, 0, pace)] if allowed else []


def _length(one_round: bool) -> str:
    return "one" if one_round else "full"


def _name(history: History, given: str, key: str) -> str:
    """Every name that is read or said passes here, so no typed one reaches a stranger."""
    if history.invitation.among_strangers:
        return strangers.made_name(given, key)
    return clean_name(given)


def _places(history: History) -> list[Guest]:
    notes, named, before = history.notes, names(history), last_game(history)
    gone = removed(history) | notes.authors(Kind.LEAVE)
    queue = [
        (author != history.creator, int(said.fields[0]), Guest(author, Player(named[author])))
        for author, said in notes.said(Kind.SIT)
    ] + [
        (True, int(said.fields[0]), Guest(said.id, Player("", cast(Level, said.fields[1]))))
        for said in notes.by(history.creator, Kind.BOT)
    ]
    newest = {guest.id: guest for *_, guest in sorted(queue)}
    people = {g.id: newest.get(g.id, g) for g in before if not g.player.level}
    order = people | newest | {guest.id: guest for guest in before if guest.player.level}
    return [guest for guest in order.values() if guest.id not in gone][:SEATS]


def _next_place(history: History) -> int:
    """Clocks are often wrong, so a newcomer says whom it came after."""
    claims = history.notes.said(Kind.SIT) + history.notes.said(Kind.BOT)
    return min(999, max((int(said.fields[0]) + 1 for _, said in claims), default=0))
