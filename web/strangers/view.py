"""The screen of a search. It says that nobody is there only when the relays have truly answered."""

from typing import NamedTuple, assert_never

import htpy as h
from htpy import Node

from scout.online.clock import GamePace
from scout.strangers import hour
from scout.strangers.meeting import Stand
from web.online import avoiding, parts, words
from web.online.notifications.sheet import Notify
from web.strangers.board import Sight
from web.strangers.finder import Finder
from web.strangers.search import Search, others
from web.ui.actions import Action, Form
from web.ui.parts import button, labelled, segments
from web.words.circus import translated
from web.words.text import _, isolate

MOST_SHOWN = 5  # at each pace
PACES: tuple[GamePace, ...] = ("live", "slow")


class ChoosePace(Action, hook="pace"):
    fields: Form


class Join(Action, hook="join"):
    offered: str  # a pace, and the table's creator


class MoveOn(Action, hook="move-on"): ...


class PlayBot(Action, hook="play-bot"): ...


class Stop(Action, hook="stop"): ...


class Meet(Action, hook="stop-avoiding"):
    mark: str


class SearchScene(NamedTuple):
    """All that is drawn, so that the page is drawn again only when it changes."""

    pace: GamePace
    name: str
    company: bool  # somebody else is at the table
    headline: str
    detail: str
    trouble: bool
    waiting: tuple[tuple[GamePace, str, str], ...]  # each with a creator and a name
    slow_seat: bool  # is open besides this search
    avoided: tuple[tuple[str, str], ...]
    hour: int
    hour_is_now: bool

    @staticmethod
    def of(finder: Finder, search: Search) -> "SearchScene":
        context, now = search.table.context, finder.online.relays.clock.now()
        waiting = []
        for pace in PACES:
            own = finder.searches.get(pace)
            offers = own.offers() if own else others(context, finder.board, pace)
            waiting += [(pace, each.creator, each.name) for each in offers[:MOST_SHOWN]]
        company = search.stand is not Stand.ALONE
        said = _in_company(search) if company else _alone(finder, search)
        trouble = words.trouble(search.table.connection)
        return SearchScene(
            search.pace,
            search.name,
            company,
            *((_("Can’t tell who is waiting"), trouble) if trouble else said),
            trouble=bool(trouble) or finder.board.sight(search.pace) is Sight.BLIND,
            waiting=tuple(waiting),
            slow_seat=search.pace == "live" and "slow" in finder.searches,
            avoided=tuple(avoiding.avoided(context.saves.storage).items()),
            hour=hour.start(now),
            hour_is_now=hour.start(now) <= now,
        )


def screen(scene: SearchScene) -> Node:
    paces = {"live": _("Live"), "slow": _("Slow")}
    you = _("Strangers see you as {name}.").format(name=isolate(translated(scene.name)))
    return h.div(".page.online", id="find")[
        h.div(".body")[
            h.section(".stage")[
                h.h2[scene.headline], h.p[scene.detail], scene.trouble and parts.reconnect()
            ],
            h.form(".panel", data_change=ChoosePace.hook)[
                segments(words.pace(scene.pace), "pace", paces, scene.pace),
                h.p(".quiet")[
                    you, scene.slow_seat and [" ", _("Your seat for a slow game stays open.")]
                ],
                button(labelled("bell", _("Notify me when somebody sits down")), Notify()),
            ],
            bool(scene.waiting) and _waiting(scene, paces),
            _hour(scene),
            bool(scene.avoided) and _avoided(scene),
        ],
        h.div(".actions")[
            button(_("Stop looking"), Stop()),
            button(_("Find somebody else"), MoveOn())
            if scene.company
            else button(_("Play a bot meanwhile"), PlayBot(), "main"),
        ],
    ]


def _alone(finder: Finder, search: Search) -> tuple[str, str]:
    sight = finder.board.sight(search.pace)
    if sight is Sight.CLEAR and (search.looking or search.offers()):
        sight = Sight.LOOKING
    posted = search.pace == "slow" and finder.board.is_posted()
    kept = _("Your seat stays open for 7 days, even if you close this page.") if posted else ""
    match sight:
        case Sight.LOOKING:
            return _("Looking for an opponent…"), kept
        case Sight.BLIND:
            silent = _("Can’t get through. Check your connection. This page will keep trying.")
            return _("Can’t tell who is waiting"), silent
        case Sight.FLOODED:
            flooded = _("Somebody is sending a lot of spam, so it may take longer to find a game.")
            return _("Looking for an opponent…"), flooded
        case Sight.CLEAR if search.pace == "live":
            call = _("Keep this page open, and it will tell you when somebody sits down.")
            return _("Nobody is free for a live game right now"), call
        case Sight.CLEAR:
            unstored = _("Others can’t see your seat yet.")
            return _("Nobody is free for a slow game right now"), kept or unstored
        case _:
            assert_never(sight)


def _in_company(search: Search) -> tuple[str, str]:
    status = search.table.status
    other = [seat for seat in status.people if seat != status.you][:1]
    found = _("You have found {name}").format(name=words.names(status.seating, other))
    if not other:
        return _("Looking for an opponent…"), ""
    if search.pace == "slow":
        return found, _("The game starts when they next open the page. You wait 3 days at most.")
    if search.stand is Stand.WAITING and status.lobby.welcomed:
        return found, _("They have been told, and have a minute to join.")
    return found, _("One moment…")


def _waiting(scene: SearchScene, paces: dict[str, str]) -> Node:
    rows = [
        h.li(id=f"offer-{creator[:16]}", data_waiting=pace)[
            h.span(".guest")[h.bdi[translated(name)], h.small[paces[pace]]],
            button(
                _("Sit down"),
                Join(f"{pace} {creator}"),
                "tool",
                disabled=scene.company and pace == scene.pace,
            ),
        ]
        for pace, creator, name in scene.waiting
    ]
    return h.section(".panel")[h.h2[_("Who is waiting")], h.ul(".guests")[rows]]


def _hour(scene: SearchScene) -> Node:
    when = h.strong[h.time(data_seconds=scene.hour, data_parts="appointment")]
    said = _("It is on now.") if scene.hour_is_now else _("The next one, in your time zone:")
    return h.section(".panel", id="weekly-hour")[
        h.h2[_("The weekly hour")],
        h.p[_("Everyone is asked to come at the same hour each week."), " ", said, " ", when],
    ]


def _avoided(scene: SearchScene) -> Node:
    rows = [
        h.li[h.bdi[translated(name)], button(_("Stop avoiding"), Meet(mark), "tool")]
        for mark, name in scene.avoided
    ]
    return h.details(".panel", id="avoided")[
        h.summary[h.h2[_("Players you avoid")]], h.ul(".guests")[rows]
    ]
