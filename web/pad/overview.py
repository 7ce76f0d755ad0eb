"""A pad's scores: who starts the next round, or else the podium."""

from typing import assert_never

import htpy as h
from htpy import Node

from scout.rules import standings
from scout.scoresheet.doubts import doubts
from web.pad import words
from web.pad.entry_view import warnings
from web.pad.held import HeldPad
from web.pad.result import ResultSheet
from web.saves import clubs
from web.saves.pads import Pad
from web.table.views.results import podium
from web.ui import scores
from web.ui.actions import Action
from web.ui.anywhere import AskDeletePad, ShowRuling
from web.ui.context import Context
from web.ui.parts import button, labelled, scrolling
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words import events
from web.words.names import name, points, round_of
from web.words.text import _


class EnterNext(Action, hook="next"): ...


class Correct(Action, hook="round"):
    number: int


class Rename(Action, hook="names"): ...


class Stop(Action, hook="stop"): ...


class PlayOn(Action, hook="play-on"): ...


class NewPad(Action, hook="new-pad"): ...


class Share(Action, hook="sheet share"): ...


class CountInClub(Action, hook="count-in-club"): ...


OverviewAction = EnterNext | Correct | Rename | Stop | PlayOn | NewPad | Share | CountInClub


class Overview(Screen[OverviewAction]):
    def __init__(self, context: Context, pad: Pad) -> None:
        self._context = context
        self._held = HeldPad(context, pad)

    @property
    def phase(self) -> str:
        return "pad"

    @property
    def moment(self) -> str:
        return f"pad {self._held.pad.sheet.due()}"

    def place(self) -> Place:
        return Place(Route.PAD, self._held.pad.id)

    def title(self) -> str:
        return _("Score pad")

    def situation(self) -> str:
        pad = self._held.pad
        return f"{_headline(pad)} {events.scores(pad.seating, pad.sheet.totals())}"

    def storage_changed(self) -> None:
        self._held.catch_up()

    def draw(self) -> Node:
        in_club = bool(clubs.memberships(self._context.saves.storage))
        due = self._held.pad.sheet.due()
        return _finished(self._held.pad, in_club) if due is None else _playing(self._held.pad, due)

    def apply(self, action: OverviewAction) -> None:
        go, pad = self._context.go, self._held.pad
        match action:
            case EnterNext():
                go.to(Place(Route.PAD_ROUND, pad.id, str(pad.sheet.due() or 0)))
            case Correct(number):
                go.to(Place(Route.PAD_ROUND, pad.id, str(number)))
            case Rename():
                go.to(Place(Route.PAD_NAMES, pad.id))
            case Stop() | PlayOn():
                if self._held.change({"stopped": "yes" if isinstance(action, Stop) else ""}):
                    self._context.browser.announce(self.situation())
            case NewPad():
                go.to(Place(Route.PAD_NAMES))
            case Share():
                go.sheet = ResultSheet(self._context, pad)
            case CountInClub():
                totals = [(name(pad.seating, at), n) for at, n in enumerate(pad.sheet.totals())]
                go.to(Place(Route.CLUB_ENTRY, clubs.entry(pad.id, totals)))
            case _:
                assert_never(action)


def _headline(pad: Pad) -> str:
    due = pad.sheet.due()
    if due is None:
        return events.result(pad.seating, standings.winners(pad.sheet.totals()))
    return events.starts(pad.seating, pad.sheet.starter(due))


def _playing(pad: Pad, due: int) -> Node:
    more = [
        bool(pad.sheet.scores()) and button(labelled("crown", _("End the game here")), Stop()),
        button(labelled("plus", _("New score pad")), NewPad()),
    ]
    return h.div(".page.results", id="pad")[
        h.div(".body")[
            h.div(".stage")[
                scores.face(pad.seating, pad.sheet.starter(due)),
                h.p[round_of(due + 1, len(pad.names))],
                h.h2[_headline(pad)],
            ],
            _scores(pad),
            button(_("Does this beat that?"), ShowRuling(), "link"),
            _more(pad, more),
        ],
        h.div(".actions")[
            button(
                _("Score round {number}").format(number=due + 1),
                EnterNext(),
                "main",
                data_focus=True,
                data_key="n",
            )
        ],
    ]


def _finished(pad: Pad, in_club: bool) -> Node:
    totals, early = pad.sheet.totals(), len(pad.sheet.scores()) < len(pad.names)
    return h.div(".page.results", id="game-over", data_totals=" ".join(map(str, totals)))[
        h.div(".body")[
            h.div(".stage", data_cheer=True)[
                h.h2(".headline")[_headline(pad)], podium(pad.seating, totals)
            ],
            _scores(pad),
            in_club and button(labelled("people", _("Count it in the club")), CountInClub()),
            _more(pad, early and button(labelled("play", _("Play the other rounds")), PlayOn())),
        ],
        h.div(".actions")[
            button(_("New score pad"), NewPad(), "tool"),
            button(labelled("share", _("Share")), Share(), "main", data_focus=True),
        ],
    ]


def _scores(pad: Pad) -> Node:
    seating, totals = pad.seating, pad.sheet.totals()
    rounds = [tally.scores() for tally in pad.sheet.tallies]
    head = h.tr[
        h.th(scope="col")[_("Round")],
        [h.th(scope="col")[number + 1] for number in range(len(rounds))],
        h.th(scope="col")[_("Total")],
    ]
    rows = [
        h.tr[
            h.th(scope="row")[scores.player(seating, seat)],
            [h.td[_score(n, each[seat]) if each else "·"] for n, each in enumerate(rounds)],
            h.td(".sum", data_total=total)[points(total)],
        ]
        for seat, total in enumerate(totals)
    ]
    found = [
        _("Round {number}: {doubt}").format(number=n, doubt=words.doubt(seating, doubt))
        for n, tally in enumerate(pad.sheet.tallies, 1)
        for doubt in doubts(tally)
    ]
    return h.div(".panel")[
        scrolling(_("Scores"), h.table(".pad-table")[h.thead[head], h.tbody[rows]]),
        warnings(found),
        any(rounds) and h.p[h.small[_("Tap a number to correct it.")]],
    ]


def _score(number: int, score: int) -> Node:
    return button(points(score), Correct(number))


def _more(pad: Pad, own: Node) -> Node:
    return h.details(".panel", id="pad-more")[
        h.summary[_("More")],
        h.div(".menu")[
            button(labelled("people", _("Change the names")), Rename()),
            own,
            button(labelled("delete", _("Delete")), AskDeletePad(pad.id)),
        ],
    ]
