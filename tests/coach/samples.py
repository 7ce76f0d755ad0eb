"""Positions from careless play, which reaches odder hands than any bot would."""

from functools import cache
from random import Random

from scout import Game
from scout.bots import choose_move
from scout.rules.cards import numbers
from scout.rules.sets import kind


@cache
def views():
    """Each is of the seat to move. Half the rounds are the game's last, with close totals."""
    random, found = Random(7), []
    for seed in range(48):
        players = 2 + seed % 4
        game = Game.new(players, seed)
        for seat in range(players):
            game = game.orient(seat, False)
        number = random.choice((0, players - 1))
        totals = tuple(random.randrange(5) * bool(number) for _ in range(players))
        while not game.round.over:
            view = game.view(game.turn)._replace(round=number, totals=totals)
            found.append(view)
            game = game.play(choose_move("easy", view, seed))
    return found


def sets_of(hand):
    """Every set in a hand, found the slow and obvious way."""
    slices = (hand[i:j] for i in range(len(hand)) for j in range(i + 1, len(hand) + 1))
    return [cards for cards in slices if kind(tuple(card.showing for card in cards))]


def winners_after(view, move):
    """Who has won the game after this move, if it is over."""
    public = view.after(move).public
    if not public.ending or view.round != public.players - 1:
        return []
    totals = [a + b for a, b in zip(view.totals, public.scores(), strict=True)]
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


def holds(hand, said):
    return said in map(numbers, sets_of(hand))


def would_join(hand, said):
    """`said` is the set that is shown, and then the one that it brings together."""
    return any(
        holds(rest, said[len(cards) :]) and not holds(hand, said[len(cards) :])
        for cards in sets_of(hand)
        for rest in [tuple(card for card in hand if card not in cards)]
        if numbers(cards) == said[: len(cards)]
    )


def loose(hand):
    return [card for card in hand if not any(len(s) > 1 and card in s for s in sets_of(hand))]
