"""The player's preferences, which take effect as they are changed, and their files."""

import htpy as h
from htpy import Node

from web.saves import backup
from web.saves.settings import SWITCHES, Settings
from web.saves.storage import Storage
from web.ui.actions import Action, Form
from web.ui.anywhere import Export, OpenFile, ShowImport
from web.ui.context import Context
from web.ui.parts import button, choice, file_button, labelled, options, segments
from web.ui.screen import Sheet
from web.words.errors import backup_has_keys
from web.words.text import LANGUAGES, _


class ChangeSettings(Action, hook="settings"):
    fields: Form


class Preferences(Sheet[ChangeSettings]):
    def __init__(self, context: Context) -> None:
        self._context = context

    def title(self) -> str:
        return _("Settings")

    def draw(self) -> Node:
        return [_form(self._context.settings), _files(self._context.saves.storage)]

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
    }
    return h.form(".settings", data_change=ChangeSettings.hook)[
        h.label(".field")[
            _("Language"),
            h.select(name="language", id="language")[options(languages, settings.language)],
        ],
        segments(_("Appearance"), "theme", themes, settings.theme),
        segments(_("Speed of the bots"), "speed", speeds, settings.speed),
        [
            choice("checkbox", key, "on", text, getattr(settings, key))
            for key, text in switches.items()
        ],
        h.div(".for-keyboards")[
            choice("checkbox", "shortcuts", "on", _("Single-key shortcuts"), settings.shortcuts)
        ],
    ]


def _files(storage: Storage) -> Node:
    return h.section(".files")[
        h.h3[_("Backups and files")],
        h.div(".menu")[
            button(labelled("download", _("Export everything")), Export()),
            file_button("share", _("Import a backup"), OpenFile, backup.SIZE_LIMIT),
            button(labelled("book", _("Open a record")), ShowImport()),
        ],
        backup.holds_keys(storage) and h.p(".quiet")[backup_has_keys()],
    ]
