"""The position that a move leads to, as the network sees it.

This runs for every move considered, so it works on plain numbers; a test holds it to the engine.
"""

from typing import NamedTuple

from scout.bots import inputs
from scout.bots.hand import NUMBERS, describe_hand, set_strength
from scout.bots.inputs import on, rank, slot
from scout.bots.situation import Situation
from scout.rules.moves import Move, Scout, ScoutAndShow, Show, parts
from scout.rules.sets import PER_CARD

NO_END, LEFT, RIGHT = 0, 1, 2


class Step(NamedTuple):
    """A move in plain numbers. Without an end there is no scout; without cards, no show."""

    end: int
    flip: int
    to: int
    start: int
    cards: int


STAY = Step(NO_END, 0, 0, 0, 0)  # leads to the position as it is


def to_step(move: Move) -> Step:
    scout, show = parts(move)
    start, cards = show or (0, 0)
    if not scout:
        return Step(NO_END, 0, 0, start, cards)
    return Step(LEFT if scout.end == "left" else RIGHT, int(scout.flip), scout.to, start, cards)


def to_move(step: Step) -> Move:
    show = Show(step.start, step.cards)
    if not step.end:
        return show
    scout = Scout("left" if step.end == LEFT else "right", bool(step.flip), step.to)
    return ScoutAndShow(scout, show) if step.cards else scout


def table_strength(table: list[int], start: int, stop: int) -> int:
    return set_strength(stop - start, table[start], table[stop - 1]) if stop > start else 0


def scouted(now: Situation, end: int, flip: int) -> tuple[int, int]:
    """The scouted card's two numbers, as it enters the hand."""
    at = 0 if end == LEFT else len(now.table) - 1
    return (now.table_backs[at], now.table[at]) if flip else (now.table[at], now.table_backs[at])


def outcome(now: Situation, step: Step) -> tuple[list[int], list[int], bool]:
    """The inputs that the step decides, each seat's points after it, and whether the round ends."""
    players = len(now.sizes)
    hand, backs, table, table_backs = now.hand, now.hand_backs, now.table, now.table_backs
    turn, owner, spare, points = now.turn, now.owner, now.spares[0], now.points.copy()
    if step.end:
        number, back = scouted(now, step.end, step.flip)
        hand, backs = hand.copy(), backs.copy()
        hand.insert(step.to, number)
        backs.insert(step.to, back)
        kept = slice(1, len(table)) if step.end == LEFT else slice(0, len(table) - 1)
        table, table_backs = table[kept], table_backs[kept]
        points[0] -= 1
        if players == 2:
            points[0] -= 1
        else:
            points[owner] += 1
            turn = 1
        if players == 2 or step.cards:
            spare -= 1
    if step.cards:
        stop = step.start + step.cards
        points[0] += len(table) + step.cards
        table, table_backs = hand[step.start : stop], backs[step.start : stop]
        hand = hand[: step.start] + hand[stop:]
        turn, owner = 1, 0
    active = [on(inputs.SPARE, spare, players - 2), on(inputs.TURN, turn, int(owner >= 0))]
    if not hand:
        return active, points, True
    sets, draws = describe_hand(hand, active, players)
    to_beat = table_strength(table, 0, len(table))
    if owner >= 0:
        _describe_table(now, owner, table, table_backs, len(hand), active)
        _describe_chances(now, owner, table, table_backs, sets, draws, active)
    stuck = players == 2 and turn == 0 and spare == 0 and sets[0] <= to_beat
    unbeaten = stuck or turn == owner
    if unbeaten:
        points[owner] += now.sizes[owner]
    return active, points, unbeaten


def _describe_table(
    now: Situation, owner: int, table: list[int], backs: list[int], held: int, active: list[int]
) -> None:
    players = len(now.sizes)
    to_beat = table_strength(table, 0, len(table))
    active.append(on(inputs.TABLE, rank(to_beat), int(owner == 0)))
    active.append(on(inputs.TABLE_SIZE, len(table), players * (players - 1) // 2 - 1 + owner))
    still_to_scout = max((owner - 1) % players, 1)
    active.append(on(inputs.OWNER_SIZE, now.sizes[owner] if owner else held, still_to_scout - 1))
    if not table:
        return
    active.append(on(inputs.TABLE_BACKS, backs[0], 0))
    active.append(on(inputs.TABLE_BACKS, backs[-1], 0))
    less_left = table_strength(table, 1, len(table))
    less_right = table_strength(table, 0, len(table) - 1)
    draws = now.draws
    for after_us in range(1, players):
        if after_us == owner:
            continue
        at, seen, case = after_us * NUMBERS, now.seen[after_us], slot(after_us, players)
        left = max(draws[at + table[0]], draws[at + backs[0]])
        right = max(draws[at + table[-1]], draws[at + backs[-1]])
        after_scout = max(left, seen) > less_left or max(right, seen) > less_right
        threat = 2 if seen > to_beat else int(after_scout and now.spares[after_us] > 0)
        has_passed = 0 < now.passed[after_us] <= to_beat
        active.append(on(inputs.THEIR_DRAW, (rank(max(left, right)) + 4) // 5, case))
        active.append(on(inputs.THEIR_THREAT, threat + 3 * has_passed, case))


def _describe_chances(
    now: Situation,
    owner: int,
    table: list[int],
    backs: list[int],
    sets: list[int],
    draws: list[int],
    active: list[int],
) -> None:
    size = len(table)
    active.append(on(inputs.MARGIN, _margin(sets[0], max(now.seen)), 2))
    if owner and size:
        to_beat = table_strength(table, 0, size)
        answers = int(sets[0] > to_beat) + int(sets[1] > to_beat) + int(sets[2] > to_beat)
        left = max(sets[0], draws[table[0]], draws[backs[0]])
        right = max(sets[0], draws[table[-1]], draws[backs[-1]])
        after_scout = max(
            _margin(left, table_strength(table, 1, size)),
            _margin(right, table_strength(table, 0, size - 1)),
        )
        active.append(on(inputs.ANSWERS, answers, 0))
        active.append(on(inputs.MARGIN, _margin(sets[0], to_beat), 0))
        active.append(on(inputs.MARGIN, after_scout, 1))


def _margin(ours: int, theirs: int) -> int:
    """From 0 up in half cards; from 6 on, ours wins."""
    return max(0, 6 + (ours - theirs - 1) // (PER_CARD // 2))
