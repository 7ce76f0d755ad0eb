"""A round in plain numbers, as one seat sees it, with the seats counted from that one."""

from functools import lru_cache
from typing import NamedTuple

from scout.bots import inputs
from scout.bots.hand import NUMBERS
from scout.bots.inputs import on, slot
from scout.bots.player import HIDDEN, Holding, Past, describe_opponent, extended, no_past, player
from scout.bots.step import to_step
from scout.rules.cards import ALL_CARDS, Cards, deck, numbers
from scout.rules.moves import Scout
from scout.rules.sets import strength
from scout.rules.view import View


class Facts(NamedTuple):
    turn: int
    owner: int  # -1 before the first show
    cards: list[int]
    backs: list[int]  # the cards' other numbers
    out: int  # cards captured
    fresh: list[int]  # for each number, the cards with it that have never lain on the table
    points: list[int]  # each seat's, in this round
    banked: list[int]  # and before it
    rounds_left: int


class Situation(NamedTuple):
    table: Facts
    players: list[Holding]
    unseen: list[int]  # as `fresh`, but for our own cards
    seen: int  # the best of the opponents' sets that are known
    likely: int  # and of those that are likely
    settled: list[int]  # the inputs that no move of ours can change


@lru_cache(maxsize=4)  # one decision asks again and again
def situation(view: View) -> Situation:
    public, count = view.public, view.public.players
    order = [(view.seat + after_us) % count for after_us in range(count)]
    pasts, players = _pasts(view), []
    for seat in order:
        held = public.seats[seat]
        known = [card.showing if card else HIDDEN for card in held.hand]
        cards = view.hand if seat == view.seat else held.hand
        hand = [card.showing if card else HIDDEN for card in cards]
        backs = [card.other if card else HIDDEN for card in cards]
        spare = held.chips if count == 2 else int(held.scout_and_show)
        players.append(player(hand, backs, known, spare, pasts[seat]))
    fresh = [0] * NUMBERS
    for low, high in set(deck(count)) - public.seen():
        fresh[low] += 1
        fresh[high] += 1
    seats = [public.seats[seat] for seat in order]
    table = Facts(
        (public.turn - view.seat) % count,
        -1 if public.owner is None else (public.owner - view.seat) % count,
        [card.showing for card in public.table],
        [card.other for card in public.table],
        len(public.out),
        fresh,
        [seat.captured + seat.chips - len(seat.hand) for seat in seats],
        [view.totals[seat] for seat in order],
        count - 1 - view.round,
    )
    return arranged(table, players)


def arranged(table: Facts, players: list[Holding]) -> Situation:
    count, us, unseen = len(players), players[0], table.fresh.copy()
    for at, known in enumerate(us.known):
        if known == HIDDEN:
            for number in (us.hand[at], us.backs[at]):
                unseen[number] = max(unseen[number] - 1, 0)
    settled = [on(inputs.PLAYERS, count - 2, 0), on(inputs.CARDS_OUT, table.out // 2, 0)]
    shortest, seen, likely = len(players[1].known), 0, 0
    for after_us in range(1, count):
        who = players[after_us]
        describe_opponent(who, slot(after_us, count), settled)
        shortest = min(shortest, len(who.known))
        seen, likely = max(seen, who.seen), max(likely, who.likely)
    settled.append(on(inputs.SHORTEST_HAND, shortest, 0))
    return Situation(table, players, unseen, seen, likely, settled)


def _pasts(view: View) -> list[Past]:
    # Spare gaps at the right end do no harm, and save working out each hand's size at the deal.
    pasts = [no_past(len(ALL_CARDS))] * view.public.players
    table: Cards = ()
    for seat, move, _, shown, _ in view.log:
        faced, laid = strength(numbers(table)), strength(numbers(shown))
        pasts[seat] = extended(pasts[seat], to_step(move), faced, laid)
        table = move.rest(table) if isinstance(move, Scout) else shown
    return [
        past._replace(gaps=(past.gaps + no_past(len(seat.hand)).gaps)[: len(seat.hand) + 1])
        for past, seat in zip(pasts, view.public.seats, strict=True)
    ]
