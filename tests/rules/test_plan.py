from functools import cache
from random import Random

from scout.rules.plan import fewest_shows
from scout.rules.sets import sets_in


@cache
def by_trying_every_order(hand):
    rests = (hand[:start] + hand[start + count :] for start, count, _ in sets_in(hand))
    return min((1 + by_trying_every_order(rest) for rest in rests), default=0)


def test_a_set_may_form_once_the_cards_between_have_left():
    assert fewest_shows((4, 9, 9, 5, 1, 6)) == 3


def test_it_agrees_with_trying_every_order():
    random = Random(1)
    for size in [*range(10)] * 20:
        hand = tuple(random.randint(1, 6) for _ in range(size))
        assert fewest_shows(hand) == by_trying_every_order(hand)
