"""Sending a pad's result to someone."""

from typing import assert_never

import htpy as h
from htpy import Node

from web.pad import words
from web.saves.pads import Pad
from web.share import sending
from web.share.sheet import CopyResult, Send
from web.ui.context import Context
from web.ui.parts import button, labelled
from web.ui.screen import Sheet
from web.words.text import _


class ResultSheet(Sheet[CopyResult | Send]):
    def __init__(self, context: Context, pad: Pad) -> None:
        self._context = context
        self._lines = words.result(pad)
        self._text = "\n".join([*self._lines, f"{context.browser.address}#pad"])

    def title(self) -> str:
        return _("Share")

    def draw(self) -> Node:
        can_send = self._context.browser.can_share
        heading, *lines = self._lines
        return [
            h.div(".stage.offer")[h.h3[heading], [h.p[line] for line in lines]],
            h.div(".actions")[
                button(_("Copy the result"), CopyResult(), "" if can_send else "main"),
                can_send and button(labelled("share", _("Send it…")), Send(), "main"),
            ],
        ]

    def apply(self, action: CopyResult | Send) -> None:
        match action:
            case CopyResult():
                sending.copy(self._context, self._text)
            case Send():
                sending.send(self._context, self._text)
            case _:
                assert_never(action)
