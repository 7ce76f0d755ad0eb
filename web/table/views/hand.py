"""The viewer's hand, with its brackets and gaps."""

import htpy as h
from htpy import Element, Node

from scout.coach.hands import set_around
from scout.rules.cards import Card, Cards, numbers
from scout.rules.moves import Show
from web.table.gestures import PickGap, Span
from web.table.layout import Rows, Spot, brackets
from web.table.prompts import between
from web.table.scene import Scene
from web.ui.cards import colours, face, identity
from web.ui.parts import button, remembered, variables
from web.words.names import card_name, row
from web.words.text import _


def _at(spot: Spot) -> str:
    return variables(row=spot.row, x=spot.x, width=spot.width)


def _frame(rows: Rows, spare: int, content: Node, tag: Element = h.div) -> Element:
    """Sizes the cards so that the longest row, and `spare` more cards, fit across."""
    size = variables(rows=len(rows.spans), columns=max(rows.longest + spare, 7))
    return tag(".hand-room")[tag(".hand", data_vars=size)[content]]


def _continuations(rows: Rows) -> Node:
    spots = rows.cards()
    return [h.span(".goes-on", data_vars=_at(spots[stop - 1])) for _, stop in rows.spans[:-1]]


def playable(scene: Scene) -> Node:
    view, selection = scene.view, scene.selection
    if not view.hand:
        return h.div(".hand-room")[
            h.p(".hand.hidden-hand")[
                scene.seating.you is None and _("You can’t see anyone’s cards.")
            ]
        ]
    rest = Rows.of(view.hand, scene.room.cards_in_row - 1)
    preview, hand = selection.preview, selection.hand(view)
    rows = rest.with_card(preview.to) if preview else rest
    chosen = selection.show.cards(tuple(range(len(hand)))) if selection.show else ()
    cards = [
        _card(card, spot, at, at in chosen, preview is not None and at == preview.to)
        for at, (card, spot) in enumerate(zip(hand, rows.cards(), strict=True))
    ]
    marks: Node = None
    if (scouted := selection.card(view)) and selection.placing:
        marks = _gaps(hand, rows, scouted.showing)
    elif scene.my_turn and selection.may_show(view):
        marks = _brackets(hand, selection.to_beat(view), rows, selection.show)
    zone = h.div(data_zone="hand", role="group", aria_label=_("Your hand"), data_arrows=True)
    # Picking takes quick taps. But the repeat of one that placed a card would start a Scout & Show.
    pieces = h.div(data_repeats=scene.my_turn and not selection.placing)[zone[cards], marks]
    return _frame(rest, 1, [pieces, _continuations(rows)])


@remembered
def _card(card: Card, spot: Spot, place: int, chosen: bool, scouted: bool) -> Node:
    label = _("Scouted: {card}").format(card=card_name(card)) if scouted else card_name(card)
    return h.button(
        type="button",
        id=f"hand-{identity(card)}",
        class_=colours(card),
        data_card=None if scouted else str(card),  # it is not in the hand until the move is made
        data_preview=str(card) if scouted else None,
        data_place=place,
        data_fly=identity(card),
        data_vars=_at(spot),
        data_focus="first" if scouted else place == 0,
        aria_pressed="true" if chosen else "false",
    )[face(card), h.span(".sr-only")[label]]


@remembered
def _brackets(hand: Cards, to_beat: Cards, rows: Rows, chosen: Show | None) -> Node:
    # Any card beats an empty table, so single ones are marked there only for want of a set.
    found = brackets(hand, to_beat, rows, bool(to_beat)) or brackets(hand, to_beat, rows, True)
    return h.div(role="group", aria_label=_("Sets that you can show"), data_arrows=True)[
        [
            button(
                None,
                Span(show.start, show.start + show.count - 1),
                "bracket",
                data_pick="show",
                aria_label=_("Pick {cards}").format(cards=row(numbers(show.cards(hand)))),
                aria_pressed="true" if show == chosen else "false",
                data_vars=_at(spot),
            )
            for show, spot in found
        ]
    ]


@remembered
def _gaps(hand: Cards, rows: Rows, number: int) -> Node:
    held = numbers(hand)
    built = [set_around((*held[:g], number, *held[g:]), g, g) for g in range(len(hand) + 1)]
    best = built.index(max(built, key=len))
    gaps = []
    for gap, spot in enumerate(rows.gaps()):
        label = between(hand, gap)
        if built[gap]:
            # Translators: {place} is, for example, "Between 5 and 7".
            label = _("{place}, making {cards}").format(place=label, cards=row(built[gap]))
        gaps.append(
            button(
                None,
                PickGap(gap),
                "gap builds" if len(built[gap]) == len(built[best]) > 0 else "gap",
                id=f"gap-{gap}",
                data_pick="gap",
                aria_label=label,
                data_vars=_at(spot),
                data_focus="now" if gap == best else None,
            )
        )
    return h.div(role="group", aria_label=_("Places for the scouted card"), data_arrows=True)[gaps]


def displayed(hand: Cards, most: int, is_held: bool) -> Node:
    """A hand to look at, with its sets marked. `is_held` if it is the viewer's as it lies now."""
    rows = Rows.of(hand, most)
    cards = [
        h.span(
            class_=colours(card),
            data_card=str(card) if is_held else None,
            data_vars=_at(spot),
        )[face(card)]
        for card, spot in zip(hand, rows.cards(), strict=True)
    ]
    marks = [
        h.span(".bracket", data_vars=_at(spot))
        for _show, spot in brackets(hand, (), rows, singles=False)
    ]
    zone = h.span(data_zone="hand" if is_held else None)[cards]
    return _frame(rows, 0, [zone, marks, _continuations(rows)], h.span)
