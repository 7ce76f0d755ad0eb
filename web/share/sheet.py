"""Sending a finished game to someone. Only a finished one: its record shows every hand."""

from collections.abc import Awaitable
from typing import assert_never

import htpy as h
from htpy import Node

from scout import link, record
from scout.rules.game import Game
from scout.session import Player, Session
from web.platform.browser import BrowserError
from web.ui.actions import Action
from web.ui.context import Context
from web.ui.parts import button, labelled
from web.ui.screen import Sheet
from web.words.text import _


class CopyDeal(Action, hook="copy deal"): ...


class CopyGame(Action, hook="copy game"): ...


class CopyRecord(Action, hook="copy record"): ...


class DownloadRecord(Action, hook="download-record"): ...


ShareAction = CopyDeal | CopyGame | CopyRecord | DownloadRecord


def unplayed(session: Session) -> Session:
    """The same cards and bots, with no moves and no names."""
    seats = tuple(Player("", player.level) for player in session.players)
    return Session(Game.start(session.game.deal), seats, session.seed)


class ShareSheet(Sheet[ShareAction]):
    def __init__(self, context: Context, session: Session) -> None:
        assert session.game.over
        self._context, self._session = context, session
        self._text = record.write(session)

    def title(self) -> str:
        return _("Share")

    def draw(self) -> Node:
        return [
            h.div(".menu")[
                button(labelled("hand", _("Copy a link to try this deal")), CopyDeal()),
                button(labelled("chart", _("Copy a link to review this game")), CopyGame()),
                button(labelled("log", _("Copy the record")), CopyRecord()),
                button(labelled("download", _("Download the record")), DownloadRecord()),
            ],
            h.textarea(readonly=True, rows=6, dir="ltr", aria_label=_("Text to copy"))[self._text],
        ]

    def apply(self, action: ShareAction) -> None:
        session, address = self._session, self._context.browser.address
        match action:
            case CopyDeal():
                self._copy(f"{address}#deal={link.pack(unplayed(session))}")
            case CopyGame():
                self._copy(f"{address}#game={link.pack(session)}")
            case CopyRecord():
                self._copy(record.write(session))
            case DownloadRecord():
                self._context.download("game", "txt", record.write(session))
            case _:
                assert_never(action)

    def _copy(self, text: str) -> None:
        self._text = text
        copying = self._context.browser.copy(text)
        self._context.spawn(lambda: self._report(copying))

    async def _report(self, copying: Awaitable[None]) -> None:
        try:
            await copying
            self._context.tell(_("Copied."))
        except BrowserError:
            self._context.tell(_("The browser would not copy it. Copy it from the box below."))
        self._context.redraw()
