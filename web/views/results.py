"""The end of a round, and of the game."""

import htpy as h
from htpy import Node

from scout.rules.cards import Hands
from scout.rules.public import Public
from web.text import _
from web.views import controls, scores
from web.views.cards import strip
from web.views.icons import icon
from web.views.parts import button, labelled, scrolling
from web.views.scene import Rival, Scene, Standings
from web.words import events
from web.words.names import Players, points, round_of


def _review() -> Node:
    return button(labelled("chart", _("Review")), "review", look="tool", data_key="r")


def round_over(scene: Scene, hands: Hands, standings: Standings) -> Node:
    players, public = scene.players, scene.view.public
    last_round = len(standings.scores) == standings.rounds
    return h.div(".page.results", id="round-over")[
        h.div(".body")[
            h.h2[events.ending(players, public)],
            h.p(".last-move")[
                h.span[events.happened(players, scene.view.log[-1])],
                bool(public.table) and strip(public.table),
            ],
            bool(scene.lesson) and h.p(".message.advice")[scene.lesson],
            h.div(".panel")[_itemised(players, public, hands, standings.totals)],
        ],
        h.div(".actions", data_arrows=True)[
            scene.can_undo and controls.undo(True),
            not scene.lesson and _review(),
            button(
                _("Final result") if last_round else _("Next round"),
                "next",
                look="main",
                data_focus="first",
            ),
        ],
    ]


def _itemised(players: Players, public: Public, hands: Hands, totals: tuple[int, ...]) -> Node:
    headings = (_("Captured"), _("Chips"), _("Hand"), _("Score"), _("Total"))
    earned = public.scores()
    rows = [
        h.tbody[
            h.tr[
                h.th(scope="row")[scores.player(players, number)],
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


def game_over(standings: Standings, winners: tuple[int, ...], offers: Node) -> Node:
    return h.div(class_=f"page results s{winners[0]}", id="game-over")[
        h.div(".body")[
            h.div(".trophy")[icon("crown")],
            h.h2(".headline")[events.result(standings.players, winners)],
            standings.assisted and h.p(".quiet")[_("Assisted: a hint or an undo was used.")],
            h.div(".panel")[scores.sheet(standings)],
        ],
        offers,
    ]


def offers(rival: Rival, seat: int | None, rounds: int) -> Node:
    """`seat` is the only person's, if there is just one."""
    comparison: Node = None
    if seat is not None and rival.wanted:
        comparison = h.p(".message.advice", id="rival")[rival_words(rival, seat, rounds)]
    elif seat is not None:
        comparison = button(_("What would Master score in your seat?"), "rival", look="link")
    return [
        comparison,
        h.div(".actions", data_arrows=True)[
            _review(),
            button(labelled("share", _("Share")), "share", look="tool"),
            button(labelled("plus", _("New game")), "home", look="tool"),
            button(_("Rematch"), "rematch", look="main", data_focus="first"),
        ],
    ]


def rival_words(rival: Rival, seat: int, rounds: int) -> str:
    if rival.totals is None:
        return _("Master is playing your seat.") + " " + round_of(rival.round, rounds)
    score = points(rival.totals[seat])
    if rival.totals[seat] == max(rival.totals):
        return _("In your seat, Master scored {score} and won.").format(score=score)
    return _("In your seat, Master scored {score} and did not win.").format(score=score)


def graduation() -> Node:
    return [
        h.p(".message.advice")[_("That is the whole game. You are ready for a real one.")],
        h.div(".actions")[button(_("New game"), "home", look="main", data_focus="first")],
    ]
