"""The rules on plain numbers, for moves that are known to be legal.

This runs for every move considered. A test holds it to the engine.
"""

from scout.bots.hand import best_set, set_strength
from scout.bots.player import HIDDEN, extended, player
from scout.bots.situation import Facts, Situation, arranged
from scout.bots.step import LEFT, Step


def table_strength(table: list[int], start: int, stop: int) -> int:
    return set_strength(stop - start, table[start], table[stop - 1]) if stop > start else 0


def scouted(table: Facts, end: int, flip: int) -> tuple[int, int]:
    """The scouted card's two numbers, as it enters the hand."""
    at = 0 if end == LEFT else len(table.cards) - 1
    return (table.backs[at], table.cards[at]) if flip else (table.cards[at], table.backs[at])


def moved(now: Situation, step: Step) -> tuple[Facts, list[int], list[int], int]:
    """The table after our step, with our hand, its other numbers and our `spare`."""
    us, two_players = now.players[0], len(now.players) == 2
    turn, owner, cards, card_backs, out, fresh, points, banked, rounds_left = now.table
    hand, backs, spare, points = us.hand, us.backs, us.spare, points.copy()
    if step.end:
        number, back = scouted(now.table, step.end, step.flip)
        hand, backs = inserted(hand, step.to, number), inserted(backs, step.to, back)
        kept = slice(1, len(cards)) if step.end == LEFT else slice(0, len(cards) - 1)
        cards, card_backs = cards[kept], card_backs[kept]
        points[0] -= 1
        if two_players:
            points[0] -= 1
        else:
            points[owner] += 1
            turn = 1
        if two_players or step.cards:
            spare -= 1
    if step.cards:
        start, stop = step.start, step.start + step.cards
        points[0] += len(cards) + step.cards
        out += len(cards)
        cards, card_backs = hand[start:stop], backs[start:stop]
        hand, backs = hand[:start] + hand[stop:], backs[:start] + backs[stop:]
        turn, owner = 1, 0
    table = Facts(turn, owner, cards, card_backs, out, fresh, points, banked, rounds_left)
    return table, hand, backs, spare


def inserted(numbers: list[int], to: int, number: int) -> list[int]:
    longer = numbers.copy()
    longer.insert(to, number)
    return longer


def unbeaten(table: Facts, spare: int, best: int) -> bool:
    """Whether the round ends, given the `spare` and the best set of whoever is to move."""
    if table.turn == table.owner:
        return True
    two_players = len(table.points) == 2
    return two_players and not spare and best <= table_strength(table.cards, 0, len(table.cards))


def advance(now: Situation, step: Step) -> tuple[Situation, bool]:
    """What the next to move sees, and whether the round is over. Every hand must be filled in."""
    table, hand, backs, spare = moved(now, step)
    us, fresh = now.players[0], table.fresh
    known = us.known
    if step.end:
        known = inserted(known, step.to, scouted(now.table, step.end, step.flip)[0])
    if step.cards:
        fresh = fresh.copy()
        for at in range(step.cards):
            if known[step.start + at] == HIDDEN:
                fresh[table.cards[at]] -= 1
                fresh[table.backs[at]] -= 1
        known = known[: step.start] + known[step.start + step.cards :]
    faced = table_strength(now.table.cards, 0, len(now.table.cards))
    past = extended(us.past, step, faced, table_strength(table.cards, 0, len(table.cards)))
    players = now.players.copy()
    players[0] = player(hand, backs, known, spare, past)
    turn, owner, points, over = table.turn, table.owner, table.points, not hand
    if not over and unbeaten(table, players[turn].spare, best_set(players[turn].hand)[2]):
        points[owner] += len(players[owner].hand)
        over = True
    table = Facts(
        0,
        (owner - turn) % len(players),
        table.cards,
        table.backs,
        table.out,
        fresh,
        points[turn:] + points[:turn],
        table.banked[turn:] + table.banked[:turn],
        table.rounds_left,
    )
    return arranged(table, players[turn:] + players[:turn]), over
