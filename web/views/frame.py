"""What stands round every screen: the header, the notices and the sheet."""

import htpy as h
from htpy import Node

from web.context import Notice
from web.text import _
from web.views.parts import button, icon_button, labelled, remembered
from web.views.sheets import Sheet


@remembered
def header(title: str, in_game: bool, can_go_back: bool, saving: bool, update: bool) -> Node:
    return h.header[
        can_go_back and icon_button("back", _("Back"), "back", data_key="Escape"),
        h.h1[title] if title else h.h1[h.span(".sr-only")["SCOUT"]],
        not saving and button(_("Not being saved"), "sheet", "unsaved", "pill warning"),
        update and button(_("Update"), "update", look="pill"),
        in_game
        and [
            button(_("Read out the position"), "read", look="on-focus", data_key="p"),
            icon_button("log", _("Moves"), "sheet", "log", data_key="l"),
            icon_button("scores", _("Scores"), "sheet", "scores", data_key="s"),
        ],
        not title and icon_button("globe", _("Language"), "sheet", "settings"),
        button(None, "sheet", "keys", hidden=True, data_key="?"),
        icon_button("menu", _("Menu"), "sheet", "menu", data_key="m", id="menu"),
    ]


def notices(notice: Notice | None, failure: str) -> Node:
    return h.div(".notices")[
        bool(failure) and h.div(".notice")[h.p[failure], button(_("Try again"), "retry")],
        notice
        and h.div(".notice")[
            h.p[notice.text],
            notice.save
            and button(labelled("download", _("Download")), "download-save", notice.save),
            icon_button("close", _("Close"), "dismiss"),
        ],
    ]


def page(top: Node, screen: Node, sheet: Sheet | None = None, told: Node = None) -> str:
    # A modal sheet makes all else inert, so the notices go inside it.
    dialog = (
        sheet
        and h.dialog(id="sheet", aria_labelledby="sheet-title")[
            h.div(".sheet-top")[
                h.h2(id="sheet-title")[sheet.title], icon_button("close", _("Close"), "back")
            ],
            told,
            h.div(".sheet-body", tabindex="0", role="group", aria_label=sheet.title)[sheet.content],
        ]
    )
    main = h.main(id="main")[screen, not sheet and told]
    return "".join(h.fragment[top, main, dialog].iter_chunks())
