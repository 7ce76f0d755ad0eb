"""The player, their statistics, and the list of stored games."""

from math import ceil

import htpy as h
from htpy import Node

from scout.coach.skill import Rating
from web.games.stats import Statistics, Tally
from web.games.trend import Trend, skill_graph, weakness
from web.saves.format import Summary
from web.saves.games import SetAside
from web.saves.pads import Pad
from web.ui import saved
from web.ui.actions import Action
from web.ui.anywhere import GoHome, ShowProfile
from web.ui.parts import button, icon_button, scrolling
from web.ui.skill import standing
from web.words.names import length_name, level_name
from web.words.text import _, isolate, ngettext

PAGE = 20


class TurnPage(Action, hook="page"):
    page: int


def screen(
    name: str,
    games: list[Summary | Pad],
    set_aside: list[SetAside],
    statistics: Statistics,
    trend: Trend,
    page: int,
) -> Node:
    pages = max(ceil(len(games) / PAGE), 1)
    page = min(page, pages - 1)
    listed, ratings = games[page * PAGE : (page + 1) * PAGE], trend.ratings()
    return h.div(".page", id="games")[
        h.div(".body")[
            _me(name, ratings, trend.assisted),
            bool(ratings) and weakness(ratings),
            _results(statistics, ratings),
            bool(set_aside) and h.ul(".saved")[map(saved.set_aside, set_aside)],
            bool(games) and h.ul(".saved")[map(_line, listed)],
            pages > 1 and _pager(page, pages),
        ],
        not games and h.div(".actions")[button(_("New game"), GoHome(), "main")],
    ]


def _line(game: Summary | Pad) -> Node:
    return saved.pad(game) if isinstance(game, Pad) else saved.game(game)


def _me(name: str, ratings: tuple[Rating, ...], assisted: bool) -> Node:
    who = [h.span(".face.s0.chosen"), h.bdi[name or _("You")]]
    return h.section(".stage.me")[
        button(who, ShowProfile(), title=_("Your name and face"), data_focus=True),
        standing(ratings) if ratings else h.p[_("Finish a game to see how well you play.")],
        bool(ratings and assisted) and h.p(".quiet")[_("These games were played with help.")],
    ]


def _results(statistics: Statistics, ratings: tuple[Rating, ...]) -> Node:
    """The graph covers online games too, and so may stand alone."""
    tallied = bool(statistics.unassisted or statistics.assisted)
    if not (tallied or len(ratings) > 1):
        return None
    return h.details(".panel.results-so-far", id="results")[
        h.summary[h.h2[_("Your results")]],
        len(ratings) > 1 and skill_graph(ratings),
        tallied and [h.h3[_("Against the bots")], _table(statistics), _left_out(statistics)],
    ]


def _table(statistics: Statistics) -> Node:
    headings = (_("Players"), _("Strongest bot"), _("Games"), _("Wins"), _("Average score"))
    head = h.thead[h.tr[[h.th(scope="col")[text] for text in headings]]]
    apart = h.tr[h.th(scope="rowgroup", colspan=len(headings))[_("With help")]]
    groups = [
        bool(statistics.unassisted) and h.tbody[map(_row, statistics.unassisted)],
        bool(statistics.assisted) and h.tbody[apart, map(_row, statistics.assisted)],
    ]
    return scrolling(_("Against the bots"), h.table[head, groups])


def _row(tally: Tally) -> Node:
    length = tally.one_round and h.small[length_name(one_round=True)]
    return h.tr[
        h.th(scope="row")[tally.players, " ", length],
        h.td[level_name(tally.level)],
        h.td[tally.games],
        h.td[isolate(f"{tally.wins}\xa0({tally.wins / tally.games:.0%})")],
        h.td[isolate(f"{tally.mean:z.1f}")],
    ]


def _left_out(statistics: Statistics) -> Node:
    n = statistics.unfinished
    words = ngettext(
        "{n} unfinished game is not counted.", "{n} unfinished games are not counted.", n
    )
    return n > 0 and h.p(".quiet")[words.format(n=n)]


def _pager(page: int, pages: int) -> Node:
    return h.div(".stepper")[
        icon_button("left", _("Newer games"), TurnPage(page - 1), disabled=page == 0),
        h.span[f"{page + 1} / {pages}"],
        icon_button("right", _("Older games"), TurnPage(page + 1), disabled=page == pages - 1),
    ]
