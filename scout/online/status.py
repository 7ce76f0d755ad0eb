"""All that a screen may know of a table besides the cards: one value, worked out in one place."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from scout.online import lobby, record, rematch, seats, steps, waiting
from scout.online.check import DealCheck
from scout.online.clock import GamePace
from scout.online.device import Device
from scout.online.statements import Kind
from scout.table.snapshot import Seating


class Role(Enum):
    """What this device is to the table."""

    LOOKING = auto()  # nothing has been heard of it
    INVITED = auto()
    SEATED = auto()  # in the lobby
    FULL = auto()
    CLOSED = auto()  # its creator left before the start
    REMOVED = auto()
    OUTDATED = auto()  # its creator speaks a newer version
    PLAYING = auto()  # or has played to the end
    REPLACED = auto()  # a bot plays its seat, until it takes that back
    WATCHING = auto()
    LEFT = auto()


class Lobby(NamedTuple):
    ids: tuple[str, ...] = ()  # of the guests, by seat
    creator: int | None = None  # their seat
    ready: tuple[int, ...] = ()  # who has agreed to start
    welcomed: tuple[int, ...] = ()  # among strangers, the guest whom the creator has chosen
    pace: lobby.Pace = "auto"
    one_round: bool = False
    may_be_one_round: bool = False
    rematch: bool = False
    expected: tuple[str, ...] = ()  # the names of those who have yet to answer the rematch
    declined: tuple[str, ...] = ()


class Request(NamedTuple):
    """From someone who is watching, for a seat."""

    key: str
    name: str
    seat: int
    undecided: tuple[int, ...]  # who has yet to agree


class GameStatus(NamedTuple):
    decision: str = ""  # changes whenever something new is awaited
    pace: GamePace = "slow"
    over: bool = False
    owned: tuple[int, ...] = ()  # the seats that are a person's, even if a bot plays them for now
    left: tuple[int, ...] = ()
    keepers: tuple[int, ...] = ()  # by seat, the person whose device plays it
    awaited: tuple[int, ...] = ()
    holding_up: tuple[int, ...] = ()  # the people whose devices must act for those seats
    my_turn: bool = False
    no_hand: bool = False  # it is my turn, and only a new deal will give me cards
    voters: tuple[tuple[int, ...], ...] = ()  # by seat, who has asked for a bot there
    may_take_win: bool = False
    claimed: int | None = None  # who has taken it
    requests: tuple[Request, ...] = ()
    asked: int | None = None  # the seat that I have asked for
    refused: bool = False
    former_seat: int | None = None  # which was mine, and is now another device's
    rounds: int = 0
    rounds_done: int = 0
    redeals: int = 0
    unopened: tuple[int, ...] = ()
    dated: tuple[int | None, ...] = ()  # by seat, when they last decided, by their own clock
    wins: tuple[int, ...] = ()  # by seat, if this is a rematch
    keen: tuple[int, ...] = ()  # the seats that want a rematch
    wants_rematch: bool = False  # whether I want one, even with no seat in this game


class Status(NamedTuple):
    role: Role
    seating: Seating
    keys: tuple[str, ...]  # by seat; "" for a bot
    name: str  # mine
    version: int
    outdated: bool  # somebody speaks a newer version
    among_strangers: bool
    lobby: Lobby = Lobby()
    game: GameStatus = GameStatus()
    # What the statements alone cannot tell.
    exhausted: bool = False  # this device has said more than the others will keep
    read: int = 0  # how many rounds' scores this person has gone on from
    verdicts: tuple[DealCheck, ...] = ()  # on each finished round's deal
    here: frozenset[int] | None = None  # None until it is known
    time_left: Mapping[int, int] = {}  # in seconds, for each person who is holding things up
    moved: tuple[int | None, ...] = ()  # by seat, when they last decided, as best we know
    overdue: tuple[int, ...] = ()  # those whom I may now go on without

    @property
    def you(self) -> int | None:
        return self.seating.you

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(at for at, player in enumerate(self.seating.players) if not player.level)

    @property
    def may_start(self) -> bool:
        """Whether only my agreement is missing for the start. An absent creator's is not needed."""
        creator = self.lobby.creator
        if self.you == creator or len(self.keys) == lobby.SEATS:
            return True
        return not set(self.yet_to_agree) - {self.you}

    @property
    def yet_to_agree(self) -> tuple[int, ...]:
        """The seats that have yet to agree to the start."""
        needed = [s for s in self.people if s != self.lobby.creator or s in (self.here or ())]
        return tuple(seat for seat in needed if seat not in self.lobby.ready)

    @property
    def to_answer(self) -> tuple[Request, ...]:
        """The requests that wait for me."""
        return tuple(each for each in self.game.requests if self.you in each.undecided)

    @property
    def started(self) -> bool:
        return bool(self.game.decision)

    def start_waits_for(self, seat: int | None) -> bool:
        if seat == self.lobby.creator:
            return len(self.people) > 1 and not self.lobby.expected
        agreeing = seat not in self.lobby.ready and bool(self.lobby.ready)
        return agreeing or seat in self.lobby.welcomed


def status(device: Device) -> Status:
    history, stage = device.history, device.stage
    name = lobby.names(history).get(device.me, "")
    facts = name, device.version, device.outdated, device.invitation.among_strangers
    if stage.keys:
        seating = Seating(record.players(history), device.seat, _faces(device, stage.keys))
        return Status(_role(device), seating, stage.keys, *facts, game=_game(device))
    guests = lobby.guests(history)
    keys = tuple("" if guest.player.level else guest.id for guest in guests)
    you = keys.index(device.me) if device.me in keys else None
    seating = Seating(tuple(guest.player for guest in guests), you, _faces(device, keys))
    return Status(_role(device), seating, keys, *facts, lobby=_lobby(device, guests))


def _faces(device: Device, keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(device.notes.latest(key, Kind.FACE) for key in keys)


def _role(device: Device) -> Role:
    history, me, gone = device.history, device.me, device.notes.authors(Kind.LEAVE)
    if me in gone:
        return Role.LEFT
    if device.stage.keys:
        if device.seat is None:
            return Role.WATCHING
        return Role.PLAYING if device.playing else Role.REPLACED
    if device.outdated:
        return Role.OUTDATED
    is_rematch = bool(lobby.last_game(history))
    if history.creator in gone and not is_rematch:
        return Role.CLOSED
    if me in lobby.removed(history):
        return Role.REMOVED
    if lobby.is_seated(history, me):
        return Role.SEATED
    if not (is_rematch or lobby.is_seated(history, history.creator)):
        return Role.LOOKING
    return Role.INVITED if lobby.has_room(history) else Role.FULL


def _lobby(device: Device, guests: list[lobby.Guest]) -> Lobby:
    history, ids = device.history, tuple(guest.id for guest in guests)
    welcomed = {said.fields[0] for said in device.notes.by(history.creator, Kind.WELCOME)}
    return Lobby(
        ids=ids,
        creator=ids.index(history.creator) if history.creator in ids else None,
        ready=tuple(at for at, key in enumerate(ids) if key in device.notes.authors(Kind.READY)),
        pace=lobby.chosen_pace(history),
        one_round=lobby.is_one_round(history),
        may_be_one_round=device.version > 1 and lobby.may_be_one_round(history),
        rematch=bool(lobby.last_game(history)),
        expected=tuple(guest.player.name for guest in lobby.expected(history)),
        declined=tuple(guest.player.name for guest in lobby.declined(history)),
        welcomed=tuple(at for at, key in enumerate(ids) if key in welcomed),
    )


def _game(device: Device) -> GameStatus:
    history, notes, stage, me = device.history, device.notes, device.stage, device.me
    every, owners = range(stage.players), dict(stage.owners)
    paces = {said.fields[1] for by, said in notes.said(Kind.PACE, stage.start) if by in owners}
    moved = [notes.latest(key, Kind.TIME) for key in stage.keys]
    requests, seat = _requests(device), device.seat
    asked = next((each.seat for each in requests if each.key == me), None)
    lacking = seat is not None and seat in device.to_decide(with_hand=False)
    return GameStatus(
        decision=stage.decision,
        pace="live" if paces == {"live"} else "slow",
        over=stage.over,
        owned=tuple(at for at in every if stage.keys[at]),
        left=tuple(at for at in every if seats.has_left(notes, stage, at)),
        keepers=stage.keepers,
        awaited=tuple(waiting.awaited(history)),
        holding_up=tuple(waiting.holding_up(history)),
        my_turn=seat in device.to_decide(),
        no_hand=lacking and steps.may_deal_again(stage, me, seat or 0),
        voters=tuple(tuple(seats.voters(notes, stage, at)) for at in every),
        may_take_win=steps.may_take_win(stage),
        claimed=stage.claimed,
        requests=requests,
        asked=asked,
        refused=asked is None and me not in owners and me in notes.authors(Kind.ASK),
        former_seat=owners.get(me) if seat is None else None,
        rounds=stage.rounds,
        rounds_done=len(stage.done),
        redeals=stage.deals - len(stage.done) - bool(stage.play),
        unopened=tuple(record.unopened(history)),
        dated=tuple(int(time) if time else None for time in moved),
        wins=rematch.wins(history) if lobby.last_game(history) else (),
        wants_rematch=me in notes.authors(Kind.REMATCH),
        keen=tuple(at for at in every if stage.keys[at] in notes.authors(Kind.REMATCH)),
    )


def _requests(device: Device) -> tuple[Request, ...]:
    notes, stage, names, found = device.notes, device.stage, lobby.names(device.history), []
    for key, seat in () if stage.over else seats.requests(notes, stage):
        agreed = notes.authors(Kind.ADMIT, "", seat, key)
        undecided = [s for s in seats.staying(notes, stage, seat) if stage.keys[s] not in agreed]
        found.append(Request(key, names.get(key, ""), seat, tuple(undecided)))
    return tuple(found)
