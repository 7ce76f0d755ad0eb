"""The rules, for steps that are known to be legal."""

from scout.bots.hand import set_strength
from scout.bots.player import CLOSED_UP, HIDDEN, SCOUTED
from scout.bots.step import LEFT
from scout.rules.public import TWO_PLAYER_CHIPS
from tools.train.arrays.hand import best_set
from tools.train.arrays.jit import inner
from tools.train.arrays.player import read
from tools.train.arrays.records import Array, Option, Round, Seat, Work


@inner
def start(now: Round, hands: Array) -> None:
    """A game's first round, in which seat 0 leads. `hands` is by seat, place and side."""
    players, size, _ = hands.shape
    for at in range(len(now.words)):
        now.words[at] = 0
    now.players, now.owner, now.rounds_left = players, -1, players - 1
    for seat in range(players):
        who = now.seats[seat]
        who.size, who.spare = size, TWO_PLAYER_CHIPS if players == 2 else 1
        who.points = (TWO_PLAYER_CHIPS if players == 2 else 0) - size
        for at in range(size):
            who.hand[at], who.backs[at] = hands[seat, at, 0], hands[seat, at, 1]
    for number in range(1, 11):
        now.fresh[number] = 8 if players == 3 or (players < 5 and number > 8) else 9
    if players == 3:
        now.fresh[10] = 0


@inner
def turn_over(who: Seat) -> None:
    for at in range(who.size):
        who.hand[at], who.backs[at] = who.backs[at], who.hand[at]


@inner
def table_strength(now: Round, start: int, stop: int) -> int:
    return set_strength(stop - start, now.cards[start], now.cards[stop - 1]) if stop > start else 0


@inner
def scouted(now: Round, end: int, flip: int) -> tuple[int, int]:
    at = 0 if end == LEFT else now.size - 1
    return (now.backs[at], now.cards[at]) if flip else (now.cards[at], now.backs[at])


@inner
def advance(now: Round, step: Option, work: Work) -> None:
    """The whole of a move. Every hand must be filled in."""
    who = now.seats[now.turn]
    move(now, step)
    end_if_unbeaten(now)
    read(who, work.hand)


@inner
def move(now: Round, step: Option) -> None:
    who = now.seats[now.turn]
    if step.end:
        _scout(now, who, step)
    if step.cards:
        _show(now, who, step)
    if step.end and (now.players == 2 or step.cards):
        who.spare -= 1
    if step.cards or (step.end and now.players > 2):
        now.turn = (now.turn + 1) % now.players
    now.over = not who.size


@inner
def end_if_unbeaten(now: Round) -> None:
    who = now.seats[now.turn]
    stuck = (
        now.players == 2
        and not who.spare
        and best_set(who.hand, who.size)[2] <= table_strength(now, 0, now.size)
    )
    if not now.over and (stuck or now.turn == now.owner):
        now.seats[now.owner].points += now.seats[now.owner].size
        now.over = True


@inner
def lead(now: Round, seat: int) -> float:
    total = 0
    for each in range(now.players):
        total += now.seats[each].points
    points = now.seats[seat].points
    return points - (total - points) / (now.players - 1)


@inner
def _scout(now: Round, who: Seat, step: Option) -> None:
    number, back = scouted(now, step.end, step.flip)
    who.passed = table_strength(now, 0, now.size)
    who.scouts += 1
    for at in range(who.size, step.to, -1):
        who.hand[at], who.backs[at] = who.hand[at - 1], who.backs[at - 1]
        who.known[at], who.gaps[at + 1] = who.known[at - 1], who.gaps[at]
    who.hand[step.to], who.backs[step.to], who.known[step.to] = number, back, number
    who.gaps[step.to] = who.gaps[step.to + 1] = SCOUTED
    who.size += 1
    who.points -= 1
    now.size -= 1
    if step.end == LEFT:
        for at in range(now.size):
            now.cards[at], now.backs[at] = now.cards[at + 1], now.backs[at + 1]
    if now.players == 2:
        who.points -= 1
    else:
        now.seats[now.owner].points += 1


@inner
def _show(now: Round, who: Seat, step: Option) -> None:
    who.points += now.size + step.cards
    now.out += now.size
    now.size, now.owner = step.cards, now.turn
    for at in range(step.cards):
        now.cards[at], now.backs[at] = who.hand[step.start + at], who.backs[step.start + at]
        if who.known[step.start + at] == HIDDEN:
            now.fresh[now.cards[at]] -= 1
            now.fresh[now.backs[at]] -= 1
    who.size -= step.cards
    for at in range(step.start, who.size):
        later = at + step.cards
        who.hand[at], who.backs[at] = who.hand[later], who.backs[later]
        who.known[at], who.gaps[at + 1] = who.known[later], who.gaps[later + 1]
    who.gaps[step.start] = CLOSED_UP + min(step.cards, 3) - 1
    who.shown, who.scouts = table_strength(now, 0, now.size), 0
    who.shows += 1
