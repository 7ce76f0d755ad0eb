"""The end of a round, and of the game."""

import htpy as h
from htpy import Node

from scout.rules.cards import Cards, Hands
from scout.rules.public import Public
from scout.table.snapshot import Seating
from web.table.scene import Scene
from web.table.views import controls
from web.ui import scores
from web.ui.cards import strip
from web.ui.icons import icon
from web.ui.parts import scrolling, variables
from web.words import events
from web.words.names import name, points, signed
from web.words.text import _


def round_over(scene: Scene) -> Node:
    snapshot, seating, public = scene.snapshot, scene.seating, scene.view.public
    last_round = len(snapshot.scores) == snapshot.rounds
    return h.div(".page.results", id="round-over")[
        h.div(".body")[
            h.div(".stage")[
                public.owner is not None and scores.face(seating, public.owner),
                controls.heading(events.ending(seating, public), "round"),
                h.p(".last-move")[events.happened(seating, scene.view.log[-1])],
                bool(public.table) and _labelled_cards(_("On the table"), public.table),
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


def _labelled_cards(label: str, cards: Cards) -> Node:
    return h.div(".labelled-cards")[h.span[label], strip(cards)]


def _itemised(seating: Seating, public: Public, hands: Hands, totals: tuple[int, ...]) -> Node:
    headings = (_("Captured"), _("Chips"), _("Hand"), _("Score"), _("Total"))
    captured, chips, hand, score, total = headings
    earned = public.scores()
    rows = [
        h.tbody(class_={"best": earned[number] == max(earned)}, data_vars=variables(nth=number))[
            h.tr[
                h.th(scope="row")[scores.player(seating, number)],
                h.td(data_heading=captured)[signed(seat.captured)],
                h.td(data_heading=chips)[signed(seat.chips)],
                h.td(data_heading=hand)[signed(-public.penalty(number))],
                h.td(".sum", data_heading=score)[h.b[points(earned[number])]],
                h.td(data_heading=total, data_total=totals[number])[points(totals[number])],
            ],
            bool(hands[number])
            and h.tr(".left-over")[
                h.td(colspan=6)[_labelled_cards(_("Left in hand"), hands[number])]
            ],
        ]
        for number, seat in enumerate(public.seats)
    ]
    head = h.thead[h.tr[h.td, [h.th(scope="col")[heading] for heading in headings]]]
    return scrolling(_("Scores"), h.table(".scores.itemised")[head, rows])


def game_over(scene: Scene, remarks: Node, offers: Node) -> Node:
    snapshot, totals = scene.snapshot, scene.snapshot.totals
    return h.div(".page.results", id="game-over", data_totals=" ".join(map(str, totals)))[
        h.div(".body")[
            h.div(".stage", data_cheer=True)[
                controls.heading(
                    events.result(scene.seating, snapshot.winners), "game", "headline"
                ),
                snapshot.claimed is None and podium(scene.seating, totals),
            ],
            h.div(".panel")[scores.sheet(scene.seating, snapshot.scores, snapshot.rounds)],
            remarks,
        ],
        h.div(".actions.closing", data_arrows=True, data_clear=True)[
            scene.reviewable and controls.review(), offers
        ],
    ]


def podium(seating: Seating, totals: tuple[int, ...]) -> Node:
    """The winner in the middle. The score sheet says the same to a screen reader."""
    ranked = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    steps = []
    for seat in [*reversed(ranked[1::2]), *ranked[::2]]:
        behind = sum(total > totals[seat] for total in totals)
        steps.append(
            h.div(class_={"first": not behind}, data_vars=variables(behind=behind))[
                not behind and icon("crown"),
                scores.face(seating, seat),
                h.bdi[name(seating, seat)],
                h.b[points(totals[seat])],
            ]
        )
    return h.div(".podium", aria_hidden="true")[steps]
