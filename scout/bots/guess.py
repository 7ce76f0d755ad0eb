"""Guessing the hidden hands: each is dealt by the clues about its cards, then judged whole."""

from collections.abc import Iterator
from random import Random

from scout.bots.belief import card_clues, first_number_clue, hand_clues, odds
from scout.bots.player import HIDDEN, Holding, holding
from scout.bots.situation import situation
from scout.errors import MalformedError
from scout.rules.cards import ALL_CARDS, Card, Cards, Hands
from scout.rules.view import View

TRIES = 3  # hands dealt for each one used
ROW = 11
PRIME = 2**31 - 1

Pool = list[int]  # 1 at `ROW * showing + other` for each card; and each row's count, at its start
Dice = list[int]  # the state of `roll`


def guesses(view: View, random: Random) -> Iterator[Hands]:
    """Hands that agree with the view, without end."""
    players, dice = situation(view).players, new_dice(random)
    count = len(players)
    while True:
        hands, left = [view.hand] * count, pool(hidden_cards(view))
        # In any order, since the last is left with the cards that the others did not want.
        for after_us in sorted(range(1, count), key=lambda _: roll(dice)):
            who = guess(players[after_us], left, count, odds(), dice, 2 * TRIES)
            hands[(view.seat + after_us) % count] = tuple(map(Card, who.hand, who.backs))
            for known, showing, other in zip(who.known, who.hand, who.backs, strict=True):
                if known == HIDDEN:
                    count_card(left, showing, other, -1)
        yield tuple(hands)


def hidden_cards(view: View) -> Cards:
    """The cards that may be hidden. A deal made by hand can hold more than its table's deck."""
    others = (seat for at, seat in enumerate(view.public.seats) if at != view.seat)
    hidden = sum(seat.hand.count(None) for seat in others)
    seen = view.public.seen() | {card.upright() for card in view.hand}
    for cards in (view.unseen(), tuple(card for card in ALL_CARDS if card not in seen)):
        if len(cards) >= hidden:
            return cards
    raise MalformedError(f"the hands hold more than the game's {len(ALL_CARDS)} cards")


def pool(cards: Cards) -> Pool:
    found = [0] * (ROW * ROW)
    for showing, other in cards:
        count_card(found, showing, other, 1)
    return found


def count_card(cards: Pool, showing: int, other: int, change: int) -> None:
    cards[ROW * showing + other] += change
    cards[ROW * other + showing] += change
    cards[ROW * showing] += change
    cards[ROW * other] += change


def new_dice(random: Random) -> Dice:
    return [1 + int(random.random() * (PRIME - 1))]


def roll(dice: Dice) -> float:
    """Park and Miller's generator, which the trainer's compiled copy can repeat."""
    dice[0] = dice[0] * 48271 % PRIME
    return dice[0] / PRIME


def guess(
    who: Holding, cards: Pool, players: int, belief: list[float], dice: Dice, tries: int
) -> Holding:
    """Deal a few hands and pick one by its likelihood. A hand that `who` holds competes too."""
    total = 0.0 if min(who.hand) == HIDDEN else _likelihood(who, players, belief)
    for _ in range(tries):
        other = deal_hand(who, cards, players, belief, dice)
        weight = _likelihood(other, players, belief)
        total += weight
        if roll(dice) * total < weight:
            who = other
    return who


def deal_hand(who: Holding, cards: Pool, players: int, belief: list[float], dice: Dice) -> Holding:
    hand, backs, left = who.known.copy(), who.backs.copy(), cards.copy()
    first, weights = first_number_clue(who, players), [0.0] * ROW
    for at, known in enumerate(who.known):
        if known != HIDDEN:
            continue
        for number in range(1, ROW):
            weights[number] = left[ROW * number] * belief[first + number]
        clues = card_clues(who, hand, at)
        for pair in range(0, len(clues), 2):
            weights[clues[pair]] *= belief[clues[pair + 1]]
        number = hand[at] = _pick(weights, dice)
        skip, other = int(roll(dice) * left[ROW * number]), 0
        while skip >= 0:
            other += 1
            skip -= left[ROW * number + other]
        backs[at] = other
        count_card(left, number, other, -1)
    return holding(who, hand, backs)


def _pick(weights: list[float], dice: Dice) -> int:
    total = 0.0
    for weight in weights:  # `sum` rounds differently from one Python to the next
        total += weight
    rest, picked = roll(dice) * total, 0
    while rest >= weights[picked]:
        rest -= weights[picked]
        picked += 1
    return picked


def _likelihood(who: Holding, players: int, belief: list[float]) -> float:
    weight = 1.0
    for clue in hand_clues(who, who.hand, players):
        weight *= belief[clue]
    return weight
