"""Cards, moves and views as the JSON of the engine protocol. What comes in is checked."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from scout.errors import MalformedError, ScoutError
from scout.rules import witness
from scout.rules.cards import ALL_CARDS, HAND_SIZE, PLAYER_COUNTS, Card, Cards
from scout.rules.moves import Decision, Event, Move, Scout, Show, combine, parts
from scout.rules.public import Public
from scout.rules.view import View

Json = dict[str, Any]
Value = TypeVar("Value")

_DECK = frozenset(ALL_CARDS)
_TYPE_NAMES = {
    int: "an integer",
    bool: "true or false",
    str: "a string",
    list: "a list",
    dict: "an object",
}


class ListedMoveError(ScoutError):
    """One move of a list was refused."""

    def __init__(self, reason: str, index: int) -> None:
        super().__init__(reason, index)
        self.index = index

    def __str__(self) -> str:
        return str(self.args[0])


@contextmanager
def listed_move(index: int) -> Iterator[None]:
    """Blames whatever is refused inside on the move at this index."""
    try:
        yield
    except ScoutError as error:
        raise ListedMoveError(str(error), index) from error


def checked(value: object, kind: type[Value], name: str) -> Value:
    # Not isinstance, to which true is an integer.
    if type(value) is not kind:
        raise MalformedError(f"{name} must be {_TYPE_NAMES[kind]}")
    return value


def field(data: Json, key: str, kind: type[Value], default: Value | None = None) -> Value:
    """`data[key]`, which is required unless it has a default. Null counts as absent."""
    if data.get(key) is not None:
        return checked(data[key], kind, f"'{key}'")
    if default is None:
        raise MalformedError(f"'{key}' is missing")
    return default


def index_field(data: Json, key: str, count: int, default: int | None = None) -> int:
    value = field(data, key, int, default)
    if not 0 <= value < count:
        raise MalformedError(f"'{key}' must be from 0 to {count - 1}")
    return value


def cards_to_json(cards: Cards) -> list[list[int]]:
    return [[showing, other] for showing, other in cards]


def cards_from_json(data: object) -> Cards:
    return tuple([_card_from_json(card) for card in checked(data, list, "a hand or a set")])


def _card_from_json(data: object) -> Card:
    if isinstance(data, list) and [type(number) for number in data] == [int, int]:
        card = Card(*data)
        if card.upright() in _DECK:
            return card
    raise MalformedError("a card must be two different numbers from 1 to 10, such as [7, 2]")


def move_to_json(move: Move) -> Json:
    scout, show = parts(move)
    data: Json = {}
    if scout:
        data["scout"] = {"end": scout.end, "flip": scout.flip, "to": scout.to}
    if show:
        data["show"] = {"start": show.start, "count": show.count}
    return data


def move_from_json(data: object) -> Move:
    keys = checked(data, dict, "a move")
    scout = show = None
    if keys.get("scout") is not None:
        part = field(keys, "scout", dict)
        if part.get("end") not in ("left", "right"):
            raise MalformedError("'end' must be 'left' or 'right'")
        scout = Scout(part["end"], field(part, "flip", bool), field(part, "to", int))
    if keys.get("show") is not None:
        part = field(keys, "show", dict)
        show = Show(field(part, "start", int), field(part, "count", int))
    move = combine(scout, show)
    if move is None:
        raise MalformedError("a move must have a 'scout', a 'show' or both")
    return move


def decision_to_json(decision: Decision) -> Json | bool:
    return decision if isinstance(decision, bool) else move_to_json(decision)


def decision_from_json(data: object) -> Decision:
    return data if isinstance(data, bool) else move_from_json(data)


def view_to_json(view: View) -> Json:
    return {
        "players": view.public.players,
        "seat": view.seat,
        "first": view.first,
        "hand": cards_to_json(view.hand),
        "log": [_event_to_json(event) for event in view.log],
        "round": view.round,
        "totals": list(view.totals),
    }


def public_to_json(public: Public) -> Json:
    """What follows from a view's log, so that a bot need not know the rules to read it."""
    seats = [
        {**seat._asdict(), "hand": [list(card) if card else None for card in seat.hand]}
        for seat in public.seats
    ]
    return {
        "table": cards_to_json(public.table),
        "owner": public.owner,
        "out": cards_to_json(public.out),
        "seats": seats,
        "scores": list(public.scores()),
    }


def _event_to_json(event: Event) -> Json:
    data = {"seat": event.seat, **move_to_json(event.move)}
    if event.shown:
        data["cards"] = cards_to_json(event.shown)
    return data


def view_from_json(data: Json) -> View:
    """Plays the log again, and refuses whatever this one seat can tell is impossible."""
    players = field(data, "players", int)
    if players not in PLAYER_COUNTS:
        raise MalformedError("'players' must be from 2 to 5")
    seat, first = index_field(data, "seat", players), index_field(data, "first", players)
    number = index_field(data, "round", players, default=0)
    totals = tuple(checked(n, int, "a total") for n in field(data, "totals", list, [0] * players))
    if len(totals) != players or any(abs(total) > 10**9 for total in totals):
        raise MalformedError("'totals' must hold each seat's points")
    hand = cards_from_json(field(data, "hand", list))
    public, log = Public.start((HAND_SIZE[players],) * players, first), []
    for index, entry in enumerate(field(data, "log", list, [])):
        with listed_move(index):
            move = move_from_json(entry)
            shown = cards_from_json(field(entry, "cards", list)) if parts(move)[1] else ()
            public, event = witness.see_move(public, field(entry, "seat", int), move, shown)
        log.append(event)
    return View(seat, hand, witness.see_hand(public, seat, hand), tuple(log), first, number, totals)
