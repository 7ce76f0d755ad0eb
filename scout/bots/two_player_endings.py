"""How a two-player turn can end. Three scouts have 100,000 orders and places, too many to play."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from scout.rules.cards import Card, Cards, Numbers, numbers
from scout.rules.moves import Scout, Show
from scout.rules.public import Public
from scout.rules.sets import kind, sets_in, strength
from scout.rules.turn import scoutable_ends
from scout.rules.view import View


def last_shows(view: View) -> Iterator[Public]:
    """The public facts after the weakest and strongest show of each size and cost in chips.

    The scores and the size and strength of the set are true; the places and backs are made up.
    """
    hand, ways = numbers(view.hand), defaultdict[tuple[int, int], dict[Numbers, Public]](dict)
    for public, taken in _scoutings(view.public):
        to_beat = strength(numbers(public.table))
        for power, shown in _makeable(hand, taken):
            if power > to_beat:
                ways[len(taken), len(shown)][shown] = public
    for shows in ways.values():
        for shown in (min(shows, key=strength), max(shows, key=strength)):
            cards = tuple(Card(number, 0) for number in shown)
            yield shows[shown].after(Show(0, len(cards)), cards)[0]


def scouted_out(view: View) -> Public | None:
    """The public facts if the seat spends every chip and is stuck, unless that bares the table."""
    public = view.public
    while scoutable_ends(public):
        public, _ = public.after(Scout("left", False, 0), ())
    return public._replace(ending="unbeaten") if public.table else None


def can_get_stuck(view: View) -> bool:
    """Whether the seat can spend every chip, and be left with no set that beats the table."""
    return _stuck(numbers(view.hand), view.public.table, view.public.seats[view.seat].chips)


def may_answer(view: View, public: Public) -> bool:
    """False if the other player has no chip, and no cards that they might hold beat the table."""
    rival = public.seats[public.turn]
    if rival.chips:
        return True
    held = tuple(card.showing if card else 0 for card in rival.hand)
    return _may_beat(held, numbers(public.table), view.unseen())


@lru_cache(maxsize=256)
def _may_beat(held: Numbers, table: Numbers, unseen: Cards) -> bool:
    """`held` has 0 for a hidden card."""
    # A longer set that beats the table has one of these sizes inside it.
    for size in (len(table), len(table) + 1):
        for first in range(1, 11):
            for step in (-1, 0, 1):
                wanted = tuple(first + at * step for at in range(size))
                if strength(wanted) <= strength(table):
                    continue
                for start in range(len(held) - size + 1):
                    places = list(zip(held[start:], wanted, strict=False))
                    if all(known in (0, number) for known, number in places) and _can_deal(
                        [number for known, number in places if not known], unseen
                    ):
                        return True
    return False


def _can_deal(wanted: list[int], cards: Cards) -> bool:
    if not wanted:
        return True
    if any(sum(number in card for card in cards) < n for number, n in Counter(wanted).items()):
        return False
    return any(
        _can_deal(wanted[1:], cards[:at] + cards[at + 1 :])
        for at, card in enumerate(cards)
        if wanted[0] in card
    )


@lru_cache(maxsize=64)
def _scouting_ways(table: Cards, chips: int) -> list[tuple[tuple[Scout, ...], Numbers]]:
    ways: list[tuple[tuple[Scout, ...], Numbers]] = [((), ())]
    if table and chips:
        for scout in _scouts(table, 0):
            number = scout.card(table).showing
            later = _scouting_ways(scout.rest(table), chips - 1)
            ways += [((scout, *more), tuple(sorted((number, *taken)))) for more, taken in later]
    return ways


def _scoutings(public: Public) -> Iterator[tuple[Public, Numbers]]:
    """Each way to go on scouting, or not to, with the numbers that it takes."""
    reached: dict[tuple[Scout, ...], Public] = {(): public}
    for scouts, taken in _scouting_ways(public.table, public.seats[public.turn].chips):
        if scouts:
            reached[scouts], _ = reached[scouts[:-1]].after(scouts[-1], ())
        yield reached[scouts], taken


def _scouts(table: Cards, to: int) -> list[Scout]:
    left = [Scout("left", flip, to) for flip in (False, True)]
    return left + [scout._replace(end="right") for scout in left if len(table) > 1]


def _makeable(hand: Numbers, taken: Numbers) -> Iterator[tuple[int, Numbers]]:
    """The sets that neighbours in the hand make, with any of the taken cards put among them."""
    for part in _in_order(hand):
        yield from _completed(part, taken)


@lru_cache(maxsize=64)
def _in_order(hand: Numbers) -> list[Numbers]:
    """The stretches of the hand whose numbers only rise or only fall, sorted; and the empty one."""
    stretches = (hand[start:stop] for start, stop in combinations(range(len(hand) + 1), 2))
    return [(), *{up for part in stretches if (up := tuple(sorted(part))) in (part, part[::-1])}]


@lru_cache(maxsize=4096)
def _completed(part: Numbers, taken: Numbers) -> list[tuple[int, Numbers]]:
    added = (some for count in range(len(taken) + 1) for some in combinations(taken, count))
    wholes = {tuple(sorted(part + some)) for some in added}
    return [(strength(whole), whole) for whole in wholes if kind(whole)]


@lru_cache(maxsize=4096)
def _stuck(hand: Numbers, table: Cards, chips: int) -> bool:
    shown = numbers(table)
    strongest_rest = max(strength(shown[chips:]), strength(shown[: len(shown) - chips]))
    # Each set that beats whatever is left must be split, and takes a scouted card to do it.
    splits = end = 0
    for start, count, _ in sets_in(hand, strongest_rest):
        if count == 1:
            return False
        if start >= end:
            splits, end = splits + 1, start + count - 1
    if splits > chips or not chips:
        return not splits
    return any(
        _stuck(scout.insert(hand, scout.card(table).showing), scout.rest(table), chips - 1)
        for to in range(len(hand) + 1)
        for scout in _scouts(table, to)
    )
