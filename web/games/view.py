"""Statistics, and the list of stored games."""

from math import ceil

import htpy as h
from htpy import Node

from web.games.stats import Statistics, Tally
from web.games.trend import Trend
from web.saves.backup import SIZE_LIMIT
from web.saves.format import Summary
from web.saves.games import SetAside
from web.saves.pads import Pad
from web.ui import saved
from web.ui.actions import Action
from web.ui.anywhere import Export, OpenFile, ShowImport
from web.ui.parts import button, file_button, icon_button, labelled, scrolling
from web.words.errors import backup_has_keys
from web.words.names import level_name
from web.words.text import _, isolate, ngettext

PAGE = 20


class TurnPage(Action, hook="page"):
    page: int


def screen(
    games: list[Summary | Pad],
    set_aside: list[SetAside],
    statistics: Statistics,
    trend: Trend,
    page: int,
    with_keys: bool = False,
) -> Node:
    pages = max(ceil(len(games) / PAGE), 1)
    page = min(page, pages - 1)
    listed = games[page * PAGE : (page + 1) * PAGE]
    return h.div(".page", id="games")[
        h.div(".body")[
            h.div(".ways-in")[
                button(labelled("book", _("Open a record")), ShowImport(), data_focus=True),
                button(labelled("download", _("Export everything")), Export()),
                file_button("share", _("Import a backup"), OpenFile, SIZE_LIMIT),
            ],
            with_keys and h.p(".quiet")[backup_has_keys()],
            _statistics(_("Your results"), statistics.unassisted, trend.draw(assisted=False)),
            _statistics(_("With help"), statistics.assisted, trend.draw(assisted=True)),
            _left_out(statistics),
            bool(set_aside) and h.ul(".saved")[map(saved.set_aside, set_aside)],
            h.ul(".saved")[[saved.pad(g) if isinstance(g, Pad) else saved.game(g) for g in listed]]
            if games
            else h.p(".quiet")[_("The games that you play will be listed here.")],
            pages > 1 and _pager(page, pages),
        ]
    ]


def _statistics(heading: str, tallies: list[Tally], trend: Node) -> Node:
    """The trend covers online games too, and so may stand alone."""
    if not (tallies or trend):
        return None
    return h.section(".panel")[h.h2[heading], trend, bool(tallies) and _tallies(heading, tallies)]


def _tallies(heading: str, tallies: list[Tally]) -> Node:
    headings = (_("Players"), _("Strongest bot"), _("Games"), _("Wins"), _("Average score"))
    rows = [
        h.tr[
            h.th(scope="row")[tally.players],
            h.td[level_name(tally.level)],
            h.td[tally.games],
            h.td[isolate(f"{tally.wins}\xa0({tally.wins / tally.games:.0%})")],
            h.td[isolate(f"{tally.mean:z.1f}")],
        ]
        for tally in tallies
    ]
    head = h.thead[h.tr[[h.th(scope="col")[text] for text in headings]]]
    return [h.h3[_("Against the bots")], scrolling(heading, h.table[head, h.tbody[rows]])]


def _left_out(statistics: Statistics) -> Node:
    n = statistics.unfinished
    if not n or not (statistics.unassisted or statistics.assisted):
        return None
    words = ngettext(
        "{n} unfinished game is not counted.", "{n} unfinished games are not counted.", n
    )
    return h.p(".quiet")[words.format(n=n)]


def _pager(page: int, pages: int) -> Node:
    return h.div(".stepper")[
        icon_button("left", _("Newer games"), TurnPage(page - 1), disabled=page == 0),
        h.span[f"{page + 1} / {pages}"],
        icon_button("right", _("Older games"), TurnPage(page + 1), disabled=page == pages - 1),
    ]
