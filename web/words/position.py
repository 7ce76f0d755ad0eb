"""The position, for a screen reader."""

from scout.rules.cards import Card, Cards, numbers
from scout.rules.public import Public, Seat
from scout.rules.sets import maximal_sets
from scout.table.snapshot import Seating, Snapshot
from web.words import events
from web.words.names import card_count, card_name, listed, name, points, round_of, row
from web.words.text import _, isolate, ngettext


def captured(n: int) -> str:
    # Translators: {n} is a number of cards.
    return _("{n} captured").format(n=n)


def chips(n: int) -> str:
    return ngettext("{n} chip", "{n} chips", n).format(n=n)


def scout_and_show(left: bool) -> str:
    return _("Scout & Show unused") if left else _("Scout & Show used")


def total(n: int) -> str:
    return _("total {points}").format(points=points(n))


def this_round(n: int) -> str:
    # Translators: What a player would score if the round ended now.
    return _("{points} this round so far").format(points=points(n))


def seat_summary(seating: Seating, public: Public, totals: tuple[int, ...], seat: int) -> str:
    return holdings(seating, seat, public.seats[seat], public.scores()[seat], totals[seat])


def holdings(seating: Seating, seat: int, held: Seat, standing: int, so_far: int) -> str:
    facts = [card_count(len(held.hand)), captured(held.captured), chips(held.chips)]
    if len(seating.players) > 2:
        facts.append(scout_and_show(held.scout_and_show))
    facts += [this_round(standing), total(so_far)]
    return f"{isolate(name(seating, seat))}: {listed(facts)}."


def table(seating: Seating, public: Public) -> str:
    if not public.table or public.owner is None:
        return _("The table is empty.")
    words = _("On the table: {cards}, shown by {name}.")
    if public.owner == seating.you:
        words = _("On the table: your {cards}.")
    return words.format(cards=row(numbers(public.table)), name=isolate(name(seating, public.owner)))


def scoutable(public: Public) -> str:
    """The numbers at the ends of the set, which a sighted player reads off the cards."""
    if not public.table:
        return ""
    ends = dict.fromkeys([public.table[0], public.table[-1]])
    return _("To scout: {cards}.").format(cards="; ".join(map(card_name, ends)))


def sets(hand: Cards) -> str:
    """What the brackets under a hand show."""
    held = numbers(hand)
    found = [row(held[at : at + count]) for at, count, _power in maximal_sets(held) if count > 1]
    return _("Sets: {sets}.").format(sets="; ".join(found)) if found else ""


def whole_hand(hand: Cards) -> str:
    return _("Your hand: {cards}.").format(cards=listed(str(card.showing) for card in hand))


def known_card(place: int, card: Card) -> str:
    # Translators: A card that a player was seen to scout; {place} counts from the left of the hand.
    return _("Place {place}: {card}").format(place=place + 1, card=card_name(card))


def everything(snapshot: Snapshot) -> str:
    seating, view, public = snapshot.seating, snapshot.view, snapshot.view.public
    return " ".join(
        [
            f"{round_of(view.round + 1, snapshot.rounds)}.",
            events.awaited(snapshot),
            table(seating, public),
            scoutable(public),
            whole_hand(view.hand) if view.hand else "",
            *(seat_summary(seating, public, view.totals, seat) for seat in range(public.players)),
        ]
    )
