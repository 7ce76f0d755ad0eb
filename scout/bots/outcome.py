"""The position that a move leads to, as the network sees it."""

from scout.bots import inputs
from scout.bots.hand import described
from scout.bots.inputs import margin, on, rank, slot
from scout.bots.play import moved, table_strength, unbeaten
from scout.bots.situation import Facts, Situation
from scout.bots.step import Step


def outcome(now: Situation, step: Step) -> tuple[list[int], list[int], bool]:
    """The inputs that the step decides, each seat's points after it, and whether the round ends."""
    players = len(now.players)
    table, hand, _, spare = moved(now, step)
    turn, owner, points = table.turn, table.owner, table.points
    active = [on(inputs.SPARE, spare, players - 2), on(inputs.TURN, turn, int(owner >= 0))]
    if not hand:
        return active, points, True
    held, sets, draws = described(hand, players)
    active.extend(held)
    outs = 0
    for number, strength in enumerate(draws):
        if strength > sets[0]:
            outs += now.unseen[number]
    active.append(on(inputs.OUTS, (outs + 2) // 3, 0))
    if owner >= 0:
        _describe_table(now, table, len(hand), active)
        _describe_chances(now, table, sets, draws, active)
    if table.cards:
        _describe_threats(now, table, active)
    # Whether the other of two players is stuck is their secret.
    over = unbeaten(table, spare if turn == 0 else 1, sets[0])
    if over:
        points[owner] += len(now.players[owner].known)
    return active, points, over


def _describe_table(now: Situation, table: Facts, held: int, active: list[int]) -> None:
    players, owner, cards = len(now.players), table.owner, table.cards
    active.append(on(inputs.TABLE, rank(table_strength(cards, 0, len(cards))), int(owner == 0)))
    active.append(on(inputs.TABLE_SIZE, len(cards), players * (players - 1) // 2 - 1 + owner))
    still_to_scout = max((owner - 1) % players, 1)
    size = len(now.players[owner].known) if owner else held
    active.append(on(inputs.OWNER_SIZE, size, still_to_scout - 1))


def _describe_threats(now: Situation, table: Facts, active: list[int]) -> None:
    players, cards, backs = len(now.players), table.cards, table.backs
    size = len(cards)
    active.append(on(inputs.TABLE_BACKS, backs[0], 0))
    active.append(on(inputs.TABLE_BACKS, backs[-1], 0))
    to_beat = table_strength(cards, 0, size)
    less_left, less_right = table_strength(cards, 1, size), table_strength(cards, 0, size - 1)
    higher = sum(now.unseen[min(cards[0], cards[-1]) + 1 :])
    kind = 2 * (min(size, 3) - 1) + (cards[0] == cards[-1]) - 1
    active.append(on(inputs.HIGHER_UNSEEN, 14 * higher // (sum(now.unseen) + 1), kind))
    for after_us in range(1, players):
        if after_us == table.owner:
            continue
        who, case = now.players[after_us], slot(after_us, players)
        draws, seen = who.draws, who.seen
        left = max(draws[cards[0]], draws[backs[0]])
        right = max(draws[cards[-1]], draws[backs[-1]])
        after_scout = max(left, seen) > less_left or max(right, seen) > less_right
        threat = 2 if seen > to_beat else int(after_scout and who.spare > 0)
        has_passed = 0 < who.past.passed <= to_beat
        active.append(on(inputs.THEIR_DRAW, (rank(max(left, right)) + 4) // 5, case))
        active.append(on(inputs.THEIR_THREAT, threat + 3 * has_passed, case))
        active.append(on(inputs.THEIR_MARGIN, margin(who.likely, to_beat), case))
        active.append(on(inputs.THEIR_ROOM, max(len(who.known) + 2 - size, 0), case))


def _describe_chances(
    now: Situation, table: Facts, sets: list[int], draws: list[int], active: list[int]
) -> None:
    cards, backs = table.cards, table.backs
    size = len(cards)
    active.append(on(inputs.MARGIN, margin(sets[0], now.seen), 2))
    active.append(on(inputs.LIKELY_MARGIN, margin(sets[0], now.likely), 0))
    if table.owner and size:
        to_beat = table_strength(cards, 0, size)
        answers = int(sets[0] > to_beat) + int(sets[1] > to_beat) + int(sets[2] > to_beat)
        left = max(sets[0], draws[cards[0]], draws[backs[0]])
        right = max(sets[0], draws[cards[-1]], draws[backs[-1]])
        after_scout = max(
            margin(left, table_strength(cards, 1, size)),
            margin(right, table_strength(cards, 0, size - 1)),
        )
        active.append(on(inputs.ANSWERS, answers, 0))
        active.append(on(inputs.MARGIN, margin(sets[0], to_beat), 0))
        active.append(on(inputs.MARGIN, after_scout, 1))
