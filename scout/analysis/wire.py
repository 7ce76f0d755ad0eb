"""A position as the JSON of the engine's `advise`."""

from scout.analysis.board import MOST_CARDS, MOST_CHIPS, UNKNOWN, Board, Counts
from scout.errors import MalformedError
from scout.rules.cards import PLAYER_COUNTS, Card, Cards
from scout.rules.public import TWO_PLAYER_CHIPS
from scout.wire import Json, cards_from_json, checked, field, index_field


def board_to_json(board: Board) -> Json:
    _, captured, chips, unused = map(list, zip(*board.seats, strict=True))
    hand, table = ([[n for n in card if n] for card in cards] for cards in board[:2])
    return {
        "seat": 0,
        "turn": board.turn,
        "hand": hand,
        "table": table,
        "owner": board.owner,
        "sizes": list(board.sizes()),
        "captured": captured,
        "chips": chips,
        "scout_and_show": unused,
    }


def board_from_json(data: Json) -> Board:
    players = len(field(data, "sizes", list))
    if players not in PLAYER_COUNTS:
        raise MalformedError("'sizes' must have a number for each of 2 to 5 seats")
    seat, hand, table = (
        index_field(data, "seat", players),
        _cards(data, "hand"),
        _cards(data, "table"),
    )
    mover = index_field(data, "turn", players, default=seat)
    owner = None
    if table or data.get("owner") is not None:
        owner = (index_field(data, "owner", players) - seat) % players
    sizes = _numbers(data, "sizes", players, MOST_CARDS)
    if sizes[seat] != len(hand):
        raise MalformedError(f"'sizes' gives seat {seat} {sizes[seat]} cards, not {len(hand)}")
    captured = _numbers(data, "captured", players, MOST_CARDS)
    chips = _numbers(data, "chips", players, TWO_PLAYER_CHIPS if players == 2 else MOST_CHIPS)
    unused = field(data, "scout_and_show", list)
    if list(map(type, unused)) != [bool] * players:
        raise MalformedError("'scout_and_show' must have true or false for each seat")
    seats = [
        Counts(
            None if at == seat else sizes[at], captured[at], chips[at], unused[at] and players > 2
        )
        for at in [*range(seat, players), *range(seat)]
    ]
    return Board(hand, table, owner, tuple(seats), (mover - seat) % players)


def _numbers(data: Json, key: str, players: int, most: int) -> list[int]:
    found = [checked(n, int, f"each of '{key}'") for n in field(data, key, list)]
    if len(found) != players or not all(0 <= n <= most for n in found):
        raise MalformedError(f"'{key}' must have a number from 0 to {most} for each seat")
    return found


def _cards(data: Json, key: str) -> Cards:
    cards = field(data, key, list)
    if len(cards) > MOST_CARDS:
        raise MalformedError(f"'{key}' has more than {MOST_CARDS} cards")
    return tuple(map(_card, cards))


def _card(data: object) -> Card:
    """`[7]` is a card whose second number is left out."""
    if isinstance(data, list) and list(map(type, data)) == [int] and 1 <= data[0] <= 10:
        return Card(data[0], UNKNOWN)
    return cards_from_json([data])[0]
