"""What everyone can see of each player."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from scout.levels import LEVELS
from scout.rules.cards import Card
from scout.rules.moves import Event
from scout.rules.public import Seat
from scout.table.snapshot import Seating
from web.table.actions import ShowSeat
from web.table.scene import Presence, Scene
from web.ui import scores
from web.ui.icons import icon
from web.ui.parts import remembered
from web.words import events, position
from web.words.names import card_count, level_name, name, points, signed
from web.words.text import _


class _Facts(NamedTuple):
    """All that a seat shows, and no more, so that another seat's move does not redraw it."""

    held: Seat
    standing: int
    total: int
    owns: bool
    acting: bool
    mine: bool
    last: Event | None
    tracker: bool
    presence: Presence | None


def opponents(scene: Scene) -> Node:
    """In turn order, from the viewer's left."""
    me, players = scene.view.seat, scene.view.public.players
    others = [seat(scene, (me + step) % players) for step in range(1, players)]
    return h.div(class_=f"seats of-{players - 1}")[others]


def seat(scene: Scene, number: int) -> Node:
    view, public = scene.view, scene.view.public
    # A seat's last move is within one lap, or four moves with two players.
    last = next((event for event in view.log[:-7:-1] if event.seat == number), None)
    return _seat(
        scene.seating,
        number,
        _Facts(
            held=public.seats[number],
            standing=public.scores()[number],
            total=view.totals[number],
            owns=bool(public.table) and public.owner == number,
            acting=number in scene.snapshot.awaited,
            mine=number == view.seat,
            last=last,
            tracker=scene.tracker,
            presence=scene.presence.get(number),
        ),
    )


@remembered
def _seat(seating: Seating, number: int, facts: _Facts) -> Node:
    held, mine, presence = facts.held, facts.mine, facts.presence
    looks = {"acting": facts.acting, "owns": facts.owns, "mine": mine}
    action, value = ShowSeat(number).written()
    return h.div(
        id=f"seat-{number}",
        class_=["seat", f"s{number}", looks],
        role="group",
        aria_label=position.holdings(seating, number, held, facts.standing, facts.total),
        data_presence=presence and ("here" if presence.here else "away"),
        data_action=action,
        data_value=value,
        aria_current="true" if facts.acting else None,
    )[
        _who(seating, number, facts.owns, presence),
        _score(facts.total, facts.standing),
        _counts(
            len(held.hand), held.captured, held.chips, held.scout_and_show, len(seating.players)
        ),
        not mine and _fan(held.hand if facts.tracker else (None,) * len(held.hand)),
        not mine and _last(facts.last),
    ]


@remembered
def _who(seating: Seating, number: int, owns: bool, presence: Presence | None) -> Node:
    level = seating.players[number].level
    return [
        scores.face(seating, number),
        h.div(".who")[
            h.bdi[name(seating, number)],
            level in LEVELS and h.small[level_name(level)],
            presence and h.small[presence.words],
            owns and h.span(".on-show", title=_("Owns the set on the table"))[icon("tent")],
        ],
    ]


@remembered
def _counts(cards: int, captured: int, chips: int, token: bool, players: int) -> Node:
    return h.div(".counts", aria_hidden="true")[
        _count("hand", cards, card_count(cards)),
        _count("captured", captured, position.captured(captured)),
        _count("chip", chips, position.chips(chips)),
        players > 2 and _token(token),
    ]


@remembered
def _last(event: Event | None) -> Node:
    return h.div(".last")[event and events.deed(event)]


@remembered
def _score(total: int, standing: int) -> Node:
    return h.div(".score", aria_hidden="true", dir="ltr")[
        h.b(".total", title=position.total(total))[points(total)],
        h.b(class_=["standing", {"up": standing > 0}], title=position.this_round(standing))[
            signed(standing)
        ],
    ]


@remembered
def _count(name: str, n: int, words: str) -> Node:
    return h.span(title=words)[icon(name), n]


@remembered
def _token(left: bool) -> Node:
    return h.span(class_=["token", {"used": not left}], title=position.scout_and_show(left))[
        icon("bolt")
    ]


@remembered
def _fan(hand: tuple[Card | None, ...]) -> Node:
    return h.div(".fan")[
        [
            h.b(class_=f"n{card.showing}", role="img", aria_label=position.known_card(at, card))[
                card.showing
            ]
            if card
            else h.i
            for at, card in enumerate(hand)
        ]
    ]
