"""A view boiled down to plain numbers, with the seats counted from our own.

The network's inference about hidden cards starts here: it is told which cards each opponent was
seen to scout, what they last showed, and the last table that they did not beat.
"""

from functools import lru_cache
from typing import NamedTuple

from scout.bots import inputs
from scout.bots.hand import NUMBERS, draws_to, longest_sets, reaches
from scout.bots.inputs import on, rank, slot
from scout.rules.cards import Card, Cards, numbers
from scout.rules.moves import Event, Scout
from scout.rules.sets import strength
from scout.rules.view import View


class Situation(NamedTuple):
    turn: int
    owner: int  # -1 before the first show
    hand: list[int]
    hand_backs: list[int]  # the cards' other numbers
    table: list[int]
    table_backs: list[int]
    sizes: list[int]  # this and the next four have a number for each seat
    points: list[int]
    spares: list[int]  # Scout & Show unused, or with two players the chips left
    seen: list[int]  # the strength of the best set among the cards seen to be scouted
    passed: list[int]  # the strength of the last table not beaten
    draws: list[int]  # what one more card would make of the seen cards: NUMBERS for each seat
    settled: list[int]  # the inputs that no move of ours can change


def situation(view: View) -> Situation:
    public, players = view.public, view.public.players
    order = [(view.seat + after_us) % players for after_us in range(players)]
    seats = [public.seats[seat] for seat in order]
    sizes = [len(seat.hand) for seat in seats]
    spares = [seat.chips if players == 2 else int(seat.scout_and_show) for seat in seats]
    shown, passed, scouts = _last_moves(view.log, players)
    seen, draws = [0], [0] * NUMBERS
    settled = [
        on(inputs.PLAYERS, players - 2, 0),
        on(inputs.CARDS_OUT, len(public.out) // 2, 0),
        on(inputs.SHORTEST_HAND, min(sizes[1:]), 0),
    ]
    for after_us in range(1, players):
        seat, case = order[after_us], slot(after_us, players)
        cards, best, second, their_draws = _seen_cards(seats[after_us].hand)
        seen.append(best)
        draws += their_draws
        settled += [
            on(inputs.THEIR_SIZE, sizes[after_us], case),
            on(inputs.THEIR_SPARE, spares[after_us], case),
            on(inputs.THEIR_SEEN_CARDS, cards, case),
            on(inputs.THEIR_SEEN_SETS, (rank(best) + 4) // 5, case),
            on(inputs.THEIR_SEEN_SETS, (rank(second) + 4) // 5, inputs.SLOTS + case),
            on(inputs.THEIR_LAST_SHOW, (rank(shown[seat]) + 4) // 5, case),
            on(inputs.THEIR_LAST_PASS, (rank(passed[seat]) + 1) // 2, case),
            on(inputs.THEIR_SCOUTS, scouts[seat], case),
        ]
    return Situation(
        (public.turn - view.seat) % players,
        -1 if public.owner is None else (public.owner - view.seat) % players,
        [card.showing for card in view.hand],
        [card.other for card in view.hand],
        [card.showing for card in public.table],
        [card.other for card in public.table],
        sizes,
        [seat.captured + seat.chips - len(seat.hand) for seat in seats],
        spares,
        seen,
        [passed[seat] for seat in order],
        draws,
        settled,
    )


def _last_moves(log: tuple[Event, ...], players: int) -> tuple[list[int], list[int], list[int]]:
    """For each seat: its last show, the last table that it scouted, and its scouts since a show."""
    shown: list[Cards] = [()] * players
    passed: list[Cards] = [()] * players
    scouts = [0] * players
    table: Cards = ()
    for seat, move, scouted, cards, _ in log:
        if scouted:
            passed[seat] = table
        if isinstance(move, Scout):
            table = move.rest(table)
            scouts[seat] += 1
        else:
            table = shown[seat] = cards
            scouts[seat] = 0
    return [_strength(s) for s in shown], [_strength(s) for s in passed], scouts


@lru_cache(maxsize=1024)
def _strength(cards: Cards) -> int:
    return strength(numbers(cards))


@lru_cache(maxsize=1024)
def _seen_cards(hand: tuple[Card | None, ...]) -> tuple[int, int, int, list[int]]:
    """How many of an opponent's cards we know, the best two sets in them, and their draws."""
    # Each hidden card stands in as a number that joins no other.
    known = [card.showing if card else -2 * (at + 1) for at, card in enumerate(hand)]
    back, forth = reaches(known)
    best, second, *_ = longest_sets(known, forth)
    return len(hand) - hand.count(None), best, second, draws_to(known, back, forth)
