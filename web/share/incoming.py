"""Whatever comes in: a link, a record or a backup. Each works through any of the ways in."""

import htpy as h
from htpy import Node

from scout import link, record
from web.platform.browser import BrowserError
from web.saves import backup
from web.saves.format import UnreadableError
from web.saves.merge import GAMES, WITH_KEYS
from web.saves.pads import PADS
from web.share import links
from web.ui.actions import Action, Form
from web.ui.anywhere import OpenFile
from web.ui.context import Context
from web.ui.parts import file_button, submit
from web.ui.places import Place, Route
from web.ui.screen import Sheet
from web.words.errors import refused_record
from web.words.text import _, isolate, ngettext


class Paste(Action, hook="paste"):
    fields: Form


class ImportSheet(Sheet[Paste]):
    def __init__(self, context: Context) -> None:
        self._context = context

    def title(self) -> str:
        return _("Open a record")

    def draw(self) -> Node:
        return h.form[
            h.label(".field")[
                _("Paste a record, a link or a position"),
                h.textarea(name="record", rows=8, dir="ltr", spellcheck="false", id="pasted"),
            ],
            h.div(".actions")[
                file_button("book", _("Choose a file"), OpenFile, backup.SIZE_LIMIT),
                submit(_("Open"), Paste),
            ],
        ]

    def apply(self, action: Paste) -> None:
        open_text(self._context, action.fields["record"])


def open_file(context: Context, data: bytes) -> None:
    if len(data) > backup.SIZE_LIMIT:
        context.tell(_("That file is larger than {n} MB.").format(n=backup.SIZE_LIMIT // 10**6))
        return
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        context.tell(refused_record(record.RecordError(record.Cause.NOT_UTF8)))
    else:
        open_text(context, text)


def open_text(context: Context, text: str) -> None:
    if backup.is_meant(text):
        _restore(context, text)
        return
    try:
        links.open_game(context, link.read(text))
    except record.RecordError as error:
        if error.cause is record.Cause.NO_GAME:
            links.follow(context, text)
        elif error.cause is record.Cause.NOT_A_RECORD and link.like_position(text):
            context.go.to(Place(Route.ANALYSIS, text[: links.LONGEST_POSITION]))
        else:
            context.tell(refused_record(error))


def _restore(context: Context, text: str) -> None:
    try:
        changed = backup.restore(context.saves, text)
    except UnreadableError as error:
        context.tell(
            _("That backup is from a newer version. Nothing was changed.")
            if error.newer
            else _("That file is not a SCOUT backup, or it is damaged. Nothing was changed.")
        )
    except BrowserError as error:
        failed = _("The browser could not store the backup, so nothing was changed: {cause}")
        context.tell(failed.format(cause=isolate(str(error))))
    else:
        context.rewritten(changed)
        written = [key for key in changed if context.saves.storage.get(key)]
        added = sum(key.startswith((*GAMES, PADS)) for key in written)
        said = [ngettext("{n} game added.", "{n} games added.", added).format(n=added)]
        if any(key.startswith(WITH_KEYS) for key in written):
            said.append(_("Your online tables and clubs are back too."))
        context.go.to(Place(Route.GAMES))
        context.tell(" ".join(said))
