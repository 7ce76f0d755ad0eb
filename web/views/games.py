"""Statistics, and the list of stored games."""

from math import ceil

import htpy as h
from htpy import Node

from web.backup import SIZE_LIMIT
from web.save_format import Summary
from web.saves import SetAside
from web.stats import Tally
from web.text import _, isolate
from web.views import saved
from web.views.parts import button, icon_button, labelled, scrolling
from web.words.names import level_name

PAGE = 20


def screen(
    games: list[Summary],
    set_aside: list[SetAside],
    unassisted: list[Tally],
    assisted: list[Tally],
    page: int,
) -> Node:
    pages = max(ceil(len(games) / PAGE), 1)
    page = min(page, pages - 1)
    listed = games[page * PAGE : (page + 1) * PAGE]
    return h.div(".page", id="games")[
        h.div(".body")[
            h.div(".ways-in")[
                button(labelled("book", _("Open a record")), "sheet", "open", data_focus=True),
                button(labelled("download", _("Export everything")), "export"),
                file_button("share", _("Import a backup"), "import", SIZE_LIMIT),
            ],
            _statistics(_("Against the bots"), unassisted),
            _statistics(_("With hints or undo"), assisted),
            bool(set_aside) and h.ul(".saved")[map(saved.set_aside, set_aside)],
            h.ul(".saved")[map(saved.game, listed)]
            if games
            else h.p(".quiet")[_("The games that you play will be listed here.")],
            pages > 1 and _pager(page, pages),
        ]
    ]


def file_button(icon: str, label: str, action: str, most_bytes: int) -> Node:
    return h.label(".file")[
        h.input(type="file", data_file=action, data_limit=most_bytes), labelled(icon, label)
    ]


def _statistics(heading: str, tallies: list[Tally]) -> Node:
    if not tallies:
        return None
    headings = (_("Players"), _("Strongest bot"), _("Games"), _("Wins"), _("Mean score"))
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
    return h.section(".panel")[h.h2[heading], scrolling(heading, h.table[head, h.tbody[rows]])]


def _pager(page: int, pages: int) -> Node:
    return h.div(".stepper", dir="ltr")[
        icon_button("left", _("Newer games"), "page", page - 1, disabled=page == 0),
        h.span[f"{page + 1} / {pages}"],
        icon_button("right", _("Older games"), "page", page + 1, disabled=page == pages - 1),
    ]
