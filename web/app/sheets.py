"""The menu, and what to do when storage runs short."""

import htpy as h
from htpy import Node

from web.help import rules
from web.saves.storage import Storage
from web.ui import anywhere as do
from web.ui.parts import button, labelled
from web.words.text import _


def menu(at_online_table: bool) -> Node:
    """There is no help during an online game, so no analysis board either."""
    items = [
        button(labelled("plus", _("New game")), do.GoHome()),
        button(labelled("calendar", _("Daily deal")), do.GoToDaily("")),
        button(labelled("flame", _("Calendar and streak")), do.GoToCalendar()),
        button(labelled("puzzle", _("Puzzles")), do.GoToPuzzle()),
        not at_online_table and button(labelled("eye", _("Analysis board")), do.GoToAnalysis()),
        button(labelled("scores", _("Score pad")), do.GoToPad("")),
        button(labelled("chart", _("Your games")), do.GoToGames()),
        button(labelled("book", _("How to play")), do.ShowRules()),
        button(labelled("learn", _("Tutorial")), do.GoToTutorial()),
        button(labelled("smile", _("Your name and face")), do.ShowProfile()),
        button(labelled("link", _("Your devices")), do.GoToDevices()),
        button(labelled("settings", _("Settings")), do.ShowSettings()),
        button(labelled("keys", _("Keyboard")), do.ShowKeys()),
    ]
    return [h.div(".menu")[items], rules.credit()]


def storage(stored: Storage) -> Node:
    nearly_full = _(
        "The browser’s storage is nearly full. Everything is still being saved. "
        "Export your games to keep them, and then delete old ones to make room."
    )
    full = _(
        "The browser’s storage is blocked or full. You can play on, but closing this tab will "
        "lose the game. Export your games to keep them, or delete old ones to make room."
    )
    ways = [
        button(labelled("download", _("Export everything")), do.Export()),
        button(labelled("chart", _("Your games")), do.GoToGames()),
    ]
    return [h.p[nearly_full if stored.saving else full], h.div(".menu")[ways]]
