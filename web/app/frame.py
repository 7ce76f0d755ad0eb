"""What stands round every screen: the header, the notices and the sheet."""

from typing import Any

import htpy as h
from htpy import Node
from markupsafe import Markup

from web.saves.storage import Health
from web.saves.tables import SavedSeat
from web.ui import anywhere as do
from web.ui import tables
from web.ui.context import Notice
from web.ui.parts import button, icon_button, remembered
from web.ui.screen import Sheet
from web.words.text import N_, _

_WARNINGS = {Health.NEARLY_FULL: N_("Storage low"), Health.UNSAVED: N_("Not being saved")}


@remembered
def header(
    title: str,
    can_go_back: bool,
    own: Markup | None,
    storage: Health,
    update: bool,
    call: SavedSeat | None,
) -> Node:
    """`own` is the screen's part of it. Where there is one, Escape is the screen's too."""
    return [
        can_go_back
        and icon_button("back", _("Back"), do.Back(), data_key=None if own else "Escape"),
        h.h1[title or "SCOUT"],
        storage in _WARNINGS and button(_(_WARNINGS[storage]), do.ShowStorage(), "pill warning"),
        update and button(_("Update"), do.Update(), "pill"),
        call and tables.call(call),
        own,
        not title and icon_button("globe", _("Language"), do.ShowSettings()),
        button(None, do.ShowKeys(), hidden=True, data_key="?"),
        icon_button("menu", _("Menu"), do.ShowMenu(), data_key="m", id="menu"),
    ]


def notices(notice: Notice | None, failure: str, own: Node) -> Node:
    return h.div(".notices")[
        own,
        bool(failure) and h.div(".notice")[h.p[failure], button(_("Try again"), do.Retry())],
        notice
        and h.div(".notice")[
            h.p[notice.text],
            notice.offer and button(*notice.offer),
            icon_button("close", _("Close"), do.Dismiss()),
            bool(notice.to_copy)
            and h.textarea(readonly=True, rows=2, dir="auto", aria_label=_("Text to copy"))[
                notice.to_copy
            ],
        ],
    ]


def page(
    top: Node, screen: Node, sheet: Sheet[Any] | None = None, told: Node = None, face: str = ""
) -> str:
    own = f"as-{face}" if face else None
    # A modal sheet makes all else inert, so the notices go inside it.
    dialog = (
        sheet is not None
        and h.dialog(id="sheet", class_=own, aria_labelledby="sheet-title")[
            h.div(".sheet-top")[
                h.h2(id="sheet-title")[sheet.title()],
                icon_button("close", _("Close"), do.Back(), id="close-sheet"),
            ],
            told,
            h.div(".sheet-body", tabindex="0", role="group", aria_label=sheet.title())[
                sheet.draw()
            ],
            h.div(".sr-only", id="sheet-announcer", aria_live="polite"),
        ]
    )
    main = h.main(id="main", class_=own)[h.div(".screen")[screen]]
    return "".join(h.fragment[h.header[top, not sheet and told], main, dialog].iter_chunks())
