"""A past such as a position usually has, for the network alone.

The network reads what each opponent has shown, passed up and scouted. Given none of that, it
takes someone with three cards left for someone who has never shown, and misjudges the round.
The past made up here is like a real one in what the network reads, and could not be played through.
"""

from random import Random

from scout.analysis.board import UNKNOWN
from scout.analysis.filling import either_way, shuffled
from scout.rules.cards import HAND_SIZE, Card, Cards
from scout.rules.moves import Event, Scout, Show
from scout.rules.public import Seat
from scout.rules.view import View

# Roughly as in rounds between `hard` bots.
SHOWS_A_CARD = 0.55  # shows made, for each card by which a hand has shrunk
SIZE_A_SHOW = 0.6  # how much longer each of a player's sets is than the one before
SCOUTS_A_SHOW = 0.4
SCOUTED_HELD = 0.7  # cards in a hand that were seen to be scouted


def with_usual_past(view: View, random: Random) -> View:
    """For seat 0's view, once a card has been played."""
    public, others = view.public, range(1, view.public.players)
    log = [event for seat in others for event in _earlier(view, seat, random)]
    if public.owner and public.table:
        # This much is certain: the owner showed, and everyone since then has only scouted.
        since = others[public.owner :]
        shown = public.table + public.table[-1:] * len(since)
        log.append(_show(view, public.owner, shown, random))
        log += [_scout(view, seat, random) for seat in since]
    unseen = list(shuffled(view.unseen(), random))
    seats = (public.seats[0], *[_with_scouted(public.seats[at], unseen, random) for at in others])
    return view._replace(public=public._replace(seats=seats), log=tuple(log))


def _earlier(view: View, seat: int, random: Random) -> list[Event]:
    gone = HAND_SIZE[view.public.players] - len(view.public.seats[seat].hand)
    shows = int(SHOWS_A_CARD * gone + (gone > 0) / 2 + random.random())
    log = []
    for number in range(shows - (seat == view.public.owner)):
        log.append(_show(view, seat, _usual_set(number, random), random))
        if random.random() < SCOUTS_A_SHOW:
            # A scout needs a set on the table. The network ignores our own past, so we show one.
            log.append(_show(view, 0, _usual_set(number + 1, random), random))
            log.append(_scout(view, seat, random))
    return log


def _with_scouted(seat: Seat, unseen: list[Card], random: Random) -> Seat:
    hand = list(seat.hand)
    for _ in range(min(round(2 * SCOUTED_HELD * random.random()), len(hand))):
        hand[int(random.random() * len(hand))] = either_way(unseen.pop(), random)
    return seat._replace(hand=tuple(hand))


def _usual_set(shows_before: int, random: Random) -> Cards:
    size = min(1 + int(random.random() * (2 * SIZE_A_SHOW * shows_before + 1)), 6)
    step = int(size > 3 or random.random() < 0.5)
    low = 1 + int(random.random() * (9 - step * (size - 1)))
    return tuple(Card(low + step * at, UNKNOWN) for at in range(size))


def _show(view: View, seat: int, cards: Cards, random: Random) -> Event:
    return Event(seat, Show(_place(view, seat, random), len(cards)), None, cards, ())


def _scout(view: View, seat: int, random: Random) -> Event:
    return Event(seat, Scout("right", False, _place(view, seat, random)), None, (), ())


def _place(view: View, seat: int, random: Random) -> int:
    return int(random.random() * (len(view.public.seats[seat].hand) + 1))
