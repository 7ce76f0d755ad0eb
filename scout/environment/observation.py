"""A view as a row of integers."""

from collections.abc import Sequence

from scout.environment.actions import LONGEST_SET, PLACES
from scout.rules.cards import ALL_CARDS, Card
from scout.rules.moves import Scout
from scout.rules.view import View


def observe(view: View, flipping: bool, scouted: Scout | None) -> list[int]:
    """`scouted` is the first half of this seat's Scout & Show, whose card is then in its hand."""
    hand, public = view.hand, view.public
    if scouted:
        hand = scouted.insert(hand, scouted.card(public.table))
        public, _ = public.after(scouted, ())
    out = {card.upright() for card in public.out}
    row = [int(flipping), int(scouted is not None), view.round]
    row += _cards(public.table, LONGEST_SET) + [int(card in out) for card in ALL_CARDS]
    for step in range(public.players):
        number = (view.seat + step) % public.players
        seat = public.seats[number]
        row += [len(seat.hand), seat.captured, seat.chips, int(seat.scout_and_show)]
        row += [view.totals[number], int(number == public.owner), int(number == view.public.turn)]
        row += _cards(seat.hand if step else hand, PLACES)
    return row


def _cards(cards: Sequence[Card | None], places: int) -> list[int]:
    return [n for card in cards for n in card or (0, 0)] + [0, 0] * (places - len(cards))
