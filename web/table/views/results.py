"""The end of a round, and of the game."""

import htpy as h
from htpy import Node

from scout.rules.cards import Hands
from scout.rules.public import Public
from scout.rules.standings import winners
from scout.table.snapshot import Seating
from web.table.scene import Scene
from web.table.views import controls
from web.ui import scores
from web.ui.cards import strip
from web.ui.icons import icon
from web.ui.parts import scrolling
from web.words import events
from web.words.names import points
from web.words.text import _


def round_over(scene: Scene) -> Node:
    snapshot, seating, public = scene.snapshot, scene.seating, scene.view.public
    last_round = len(snapshot.scores) == snapshot.rounds
    return h.div(".page.results", id="round-over")[
        h.div(".body")[
            controls.heading(events.ending(seating, public), "round"),
            h.p(".last-move")[
                h.span[events.happened(seating, scene.view.log[-1])],
                bool(public.table) and strip(public.table),
            ],
            bool(scene.lesson) and h.p(".message.advice")[scene.lesson],
            h.div(".panel")[_itemised(seating, public, snapshot.open_hands, snapshot.totals)],
        ],
        controls.way_on(
            _("Final result") if last_round else _("Next round"),
            scene,
            scene.reviewable and controls.review(),
        ),
    ]


def _itemised(seating: Seating, public: Public, hands: Hands, totals: tuple[int, ...]) -> Node:
    headings = (_("Captured"), _("Chips"), _("Hand"), _("Score"), _("Total"))
    earned = public.scores()
    rows = [
        h.tbody[
            h.tr[
                h.th(scope="row")[scores.player(seating, number)],
                h.td[seat.captured],
                h.td[seat.chips],
                h.td[points(-public.penalty(number))],
                h.td(".sum")[points(earned[number])],
                h.td(data_total=totals[number])[points(totals[number])],
            ],
            bool(hands[number]) and h.tr(".left-over")[h.td(colspan=6)[strip(hands[number])]],
        ]
        for number, seat in enumerate(public.seats)
    ]
    head = h.thead[h.tr[h.td, [h.th(scope="col")[heading] for heading in headings]]]
    return scrolling(_("Scores"), h.table(".itemised")[head, rows])


def game_over(scene: Scene, remarks: Node, offers: Node) -> Node:
    snapshot, totals = scene.snapshot, scene.snapshot.totals
    won = winners(totals)
    return h.div(
        class_=f"page results s{won[0]}", id="game-over", data_totals=" ".join(map(str, totals))
    )[
        h.div(".body")[
            h.div(".trophy")[icon("crown")],
            controls.heading(events.result(scene.seating, won), "game", "headline"),
            h.div(".panel")[scores.sheet(scene.seating, snapshot.scores, snapshot.rounds)],
            remarks,
        ],
        h.div(".actions.closing", data_arrows=True, data_clear=True)[
            scene.reviewable and controls.review(), offers
        ],
    ]
