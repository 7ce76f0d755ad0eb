"""The position that a step leads to, as the network sees it."""

from scout.bots import inputs
from scout.bots.hand import NUMBERS
from scout.bots.inputs import margin, rank, slot
from scout.bots.player import HIDDEN
from tools.train.arrays.hand import describe, switch_on, take
from tools.train.arrays.jit import inner
from tools.train.arrays.play import end_if_unbeaten, move, table_strength
from tools.train.arrays.player import describe_opponent
from tools.train.arrays.records import Option, Round, Work, copy


@inner
def look(now: Round, us: int, work: Work) -> None:
    """Makes `work` this seat's `Situation`."""
    ours, settled = now.seats[us], work.settled
    work.us, work.seen, work.likely, settled.count = us, 0, 0, 0
    for number in range(NUMBERS):
        work.unseen[number] = now.fresh[number]
    for at in range(ours.size):
        if ours.known[at] == HIDDEN:
            for number in (ours.hand[at], ours.backs[at]):
                work.unseen[number] = max(work.unseen[number] - 1, 0)
    switch_on(settled, inputs.PLAYERS, now.players - 2, 0)
    switch_on(settled, inputs.CARDS_OUT, now.out // 2, 0)
    shortest = len(ours.hand)
    for after_us in range(1, now.players):
        who = now.seats[(us + after_us) % now.players]
        describe_opponent(who, slot(after_us, now.players), settled)
        shortest = min(shortest, who.size)
        work.seen, work.likely = max(work.seen, who.seen), max(work.likely, who.likely)
    switch_on(settled, inputs.SHORTEST_HAND, shortest, 0)


@inner
def outcome(now: Round, step: Option, work: Work) -> None:
    """After `look`. Fills in `work.after`, and `work.active` with the inputs that it decides."""
    after, active, hand, players = work.after, work.active, work.hand, now.players
    copy(now, after)
    move(after, step)
    ours, active.count = after.seats[work.us], 0
    switch_on(active, inputs.SPARE, ours.spare, players - 2)
    switch_on(active, inputs.TURN, (after.turn - work.us) % players, int(after.owner >= 0))
    if not ours.size:
        return
    take(hand, ours.hand, ours.size)
    describe(hand, players, active)
    outs = 0
    for number in range(NUMBERS):
        if hand.draws[number] > hand.sets[0]:
            outs += work.unseen[number]
    switch_on(active, inputs.OUTS, (outs + 2) // 3, 0)
    if after.owner >= 0:
        _describe_table(after, work)
        _describe_chances(after, work)
    if after.size:
        _describe_threats(after, work)
    if players > 2 or after.turn == work.us:  # whether the other of two is stuck is their secret
        end_if_unbeaten(after)


@inner
def _describe_table(now: Round, work: Work) -> None:
    players, active = now.players, work.active
    owner = (now.owner - work.us) % players
    switch_on(active, inputs.TABLE, rank(table_strength(now, 0, now.size)), int(owner == 0))
    switch_on(active, inputs.TABLE_SIZE, now.size, players * (players - 1) // 2 - 1 + owner)
    still_to_scout = max((owner - 1) % players, 1)
    switch_on(active, inputs.OWNER_SIZE, now.seats[now.owner].size, still_to_scout - 1)


@inner
def _describe_threats(now: Round, work: Work) -> None:
    cards, backs, size, last, active = now.cards, now.backs, now.size, now.size - 1, work.active
    switch_on(active, inputs.TABLE_BACKS, backs[0], 0)
    switch_on(active, inputs.TABLE_BACKS, backs[last], 0)
    to_beat = table_strength(now, 0, size)
    less_left, less_right = table_strength(now, 1, size), table_strength(now, 0, last)
    higher = unseen = 0
    for number in range(NUMBERS):
        unseen += work.unseen[number]
        higher += work.unseen[number] * (number > min(cards[0], cards[last]))
    kind = 2 * (min(size, 3) - 1) + (cards[0] == cards[last]) - 1
    switch_on(active, inputs.HIGHER_UNSEEN, 14 * higher // (unseen + 1), kind)
    for after_us in range(1, now.players):
        seat = (work.us + after_us) % now.players
        if seat == now.owner:
            continue
        who, case = now.seats[seat], slot(after_us, now.players)
        left = max(who.draws[cards[0]], who.draws[backs[0]])
        right = max(who.draws[cards[last]], who.draws[backs[last]])
        after_scout = max(left, who.seen) > less_left or max(right, who.seen) > less_right
        threat = 2 if who.seen > to_beat else int(after_scout and who.spare > 0)
        has_passed = 0 < who.passed <= to_beat
        switch_on(active, inputs.THEIR_DRAW, (rank(max(left, right)) + 4) // 5, case)
        switch_on(active, inputs.THEIR_THREAT, threat + 3 * has_passed, case)
        switch_on(active, inputs.THEIR_MARGIN, margin(who.likely, to_beat), case)
        switch_on(active, inputs.THEIR_ROOM, max(who.size + 2 - size, 0), case)


@inner
def _describe_chances(now: Round, work: Work) -> None:
    sets, draws, active, last = work.hand.sets, work.hand.draws, work.active, now.size - 1
    switch_on(active, inputs.MARGIN, margin(sets[0], work.seen), 2)
    switch_on(active, inputs.LIKELY_MARGIN, margin(sets[0], work.likely), 0)
    if now.owner != work.us and now.size:
        to_beat = table_strength(now, 0, now.size)
        answers = int(sets[0] > to_beat) + int(sets[1] > to_beat) + int(sets[2] > to_beat)
        left = max(sets[0], draws[now.cards[0]], draws[now.backs[0]])
        right = max(sets[0], draws[now.cards[last]], draws[now.backs[last]])
        after_scout = max(
            margin(left, table_strength(now, 1, now.size)),
            margin(right, table_strength(now, 0, last)),
        )
        switch_on(active, inputs.ANSWERS, answers, 0)
        switch_on(active, inputs.MARGIN, margin(sets[0], to_beat), 0)
        switch_on(active, inputs.MARGIN, after_scout, 1)
