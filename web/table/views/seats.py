"""What everyone can see of each player."""

import htpy as h
from htpy import Node

from scout.levels import LEVELS
from scout.rules.cards import Card
from scout.rules.moves import Event
from scout.rules.public import Public
from scout.table.snapshot import Seating
from web.table.actions import ShowSeat
from web.table.scene import Presence, Scene
from web.ui import scores
from web.ui.icons import icon
from web.ui.parts import remembered
from web.words import events, position
from web.words.names import card_count, level_name, name, points, signed
from web.words.text import _


def opponents(scene: Scene) -> Node:
    """In turn order, from the viewer's left."""
    me, players = scene.view.seat, scene.view.public.players
    others = [seat(scene, (me + step) % players) for step in range(1, players)]
    return h.div(class_=f"seats of-{players - 1}")[others]


def seat(scene: Scene, number: int) -> Node:
    view = scene.view
    # A seat's last move is within one lap, or four moves with two players.
    last = next((event for event in view.log[:-7:-1] if event.seat == number), None)
    mine = number == view.seat
    acting = number in scene.snapshot.awaited
    return _seat(
        scene.seating,
        view.public,
        view.totals,
        number,
        last,
        acting,
        mine,
        scene.tracker,
        scene.presence.get(number),
    )


@remembered
def _seat(
    seating: Seating,
    public: Public,
    totals: tuple[int, ...],
    number: int,
    last: Event | None,
    acting: bool,
    mine: bool,
    tracker: bool,
    presence: Presence | None,
) -> Node:
    held, level = public.seats[number], seating.players[number].level
    owns = bool(public.table) and public.owner == number
    counts = [
        _count("hand", len(held.hand), card_count(len(held.hand))),
        _count("captured", held.captured, position.captured(held.captured)),
        _count("chip", held.chips, position.chips(held.chips)),
        public.players > 2 and _token(held.scout_and_show),
    ]
    action, value = ShowSeat(number).written()
    return h.div(
        id=f"seat-{number}",
        class_=["seat", f"s{number}", {"acting": acting, "owns": owns, "mine": mine}],
        role="group",
        aria_label=position.seat_summary(seating, public, totals, number),
        data_action=action,
        data_value=value,
        data_presence=presence and ("here" if presence.here else "away"),
        aria_current="true" if acting else None,
    )[
        scores.face(seating, number),
        h.div(".who")[
            h.bdi[name(seating, number)],
            level in LEVELS and h.small[level_name(level)],
            presence and h.small[presence.words],
            owns and h.span(".on-show", title=_("Owns the set on the table"))[icon("tent")],
        ],
        _score(totals[number], public.scores()[number]),
        h.div(".counts", aria_hidden="true")[counts],
        not mine and _fan(held.hand if tracker else (None,) * len(held.hand)),
        not mine and h.div(".last")[last and events.deed(last)],
    ]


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
