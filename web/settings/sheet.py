"""The player's preferences, which take effect as they are changed."""

import htpy as h
from htpy import Node

from web.saves.settings import SWITCHES, Settings
from web.ui.actions import Action, Form
from web.ui.context import Context
from web.ui.parts import choice, options, segments
from web.ui.screen import Sheet
from web.words.text import LANGUAGES, _


class ChangeSettings(Action, hook="settings"):
    fields: Form


class Preferences(Sheet[ChangeSettings]):
    def __init__(self, context: Context) -> None:
        self._context = context

    def title(self) -> str:
        return _("Settings")

    def draw(self) -> Node:
        return _form(self._context.settings)

    def apply(self, action: ChangeSettings) -> None:
        switches = {key: key in action.fields for key in SWITCHES}
        self._context.change_settings({**action.fields, **switches})


def _form(settings: Settings) -> Node:
    languages = {"auto": _("Same as the browser")} | LANGUAGES
    themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
    switches = {
        "tracker": _("Card tracker: show scouted and captured cards"),
        "sound": _("Sounds"),
        "vibration": _("Vibrate on my turn"),
        "shortcuts": _("Single-key shortcuts"),
    }
    return h.form(".settings", data_change=ChangeSettings.hook)[
        h.label(".field")[
            _("Language"),
            h.select(name="language", id="language")[options(languages, settings.language)],
        ],
        segments(_("Look"), "theme", themes, settings.theme),
        segments(_("Speed of the bots"), "speed", speeds, settings.speed),
        [
            choice("checkbox", key, "on", text, getattr(settings, key))
            for key, text in switches.items()
        ],
    ]
