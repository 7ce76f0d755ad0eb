"""The menu, and what to do when storage runs short."""

import htpy as h
from htpy import Node

from web.help import rules
from web.home import progress, ways
from web.home.progress import Progress
from web.home.ways import disc, group, row
from web.saves.daily import DailyGames
from web.saves.storage import Storage
from web.ui import anywhere as do
from web.ui.context import Context
from web.ui.parts import button, labelled, remembered
from web.ui.screen import Leaflet
from web.words.text import _


def menu(context: Context, at_online_table: bool) -> Leaflet:
    so_far = progress.read(context, DailyGames(context.saves))
    return Leaflet(_("Menu"), lambda: [_everything(so_far, at_online_table), rules.credit()])


@remembered
def _everything(so_far: Progress, at_online_table: bool) -> Node:
    """There is no help during an online game, so no analysis board either."""
    play = row(disc("plus", _("New game"), do.GoHome()), ways.online(so_far.clubs))
    learn = row(
        disc("book", _("How to play"), do.ShowRules()),
        ways.tutorial(),
        ways.course(so_far),
        ways.puzzles(so_far),
    )
    real_cards = row(
        ways.real_cards(with_analysis=not at_online_table),
        disc("question", _("Questions"), do.ShowQuestions()),
    )
    mine = row(
        ways.games(),
        disc("smile", _("Your name and face"), do.ShowProfile()),
        disc("link", _("Your devices"), do.GoToDevices()),
        disc("settings", _("Settings"), do.ShowSettings()),
        disc("keys", _("Keyboard"), do.ShowKeys(), look="for-keyboards"),
    )
    return h.div(".groups")[
        h.div(".group")[play, ways.tour(so_far), ways.daily(so_far)],
        group(_("Learn"), learn),
        group(_("You"), mine),
        group(_("With real cards"), real_cards),
    ]


def storage(stored: Storage) -> Node:
    nearly_full = _(
        "The browser’s storage is nearly full. Everything is still being saved. "
        "Export your games to keep them, and then delete old ones to make room."
    )
    full = _(
        "The browser’s storage is blocked or full. You can play on, but closing this tab will "
        "lose the game. Export your games to keep them, or delete old ones to make room."
    )
    remedies = [
        button(labelled("download", _("Export everything")), do.Export()),
        button(labelled("chart", _("Your games")), do.GoToGames()),
    ]
    return [h.p[nearly_full if stored.saving else full], h.div(".menu")[remedies]]
