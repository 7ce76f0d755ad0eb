"""Sending a finished game to someone. Only a finished one: its record shows every hand."""

from typing import assert_never

import htpy as h
from htpy import Node

from scout import link, record
from scout.rules.game import Game
from scout.session import Player, Session
from web.saves import seen
from web.share import comparison, daily_result, sending, signature
from web.ui.actions import Action, Form
from web.ui.context import Context
from web.ui.parts import NAME_FIELD_LIMIT, button, labelled
from web.ui.screen import Sheet
from web.words.text import _


class CopyDeal(Action, hook="copy deal"): ...


class CopyGame(Action, hook="copy game"): ...


class CopyRecord(Action, hook="copy record"): ...


class DownloadRecord(Action, hook="download-record"): ...


class CopyResult(Action, hook="copy result"): ...


class CopyChallenge(Action, hook="copy challenge"): ...


class Send(Action, hook="send"): ...


class Sign(Action, hook="sign"):
    fields: Form


ShareAction = (
    CopyResult | CopyChallenge | CopyDeal | CopyGame | CopyRecord | DownloadRecord | Send | Sign
)


def unplayed(session: Session) -> Session:
    """The same cards and bots, with no moves and no names."""
    seats = tuple(Player("", player.level) for player in session.players)
    return Session(Game.start(session.game.deal), seats, session.seed)


class ShareSheet(Sheet[ShareAction]):
    def __init__(self, context: Context, session: Session) -> None:
        assert session.game.over
        self._context, self._session = context, session
        stored = seen.games_on(context.saves, session.game.deal)
        self._mine = any(save.session == session and comparison.is_own(save) for save in stored)
        self._daily = self._mine and bool(session.daily)
        self._challengers = comparison.challengers(context, session) if self._mine else []
        self._name = signature.name(context)  # as it is typed
        self._text = daily_result.lines(context, session) if self._daily else record.write(session)

    def title(self) -> str:
        return _("Share")

    def draw(self) -> Node:
        session = self._session
        return [
            self._mine and not session.players[session.people[0]].name and _signing(self._name),
            h.div(".menu")[
                self._daily and button(labelled("flame", _("Copy my result")), CopyResult()),
                self._mine
                and button(
                    labelled("bolt", _("Copy a challenge to beat my score")), CopyChallenge()
                ),
                button(labelled("hand", _("Copy a link to try this deal")), CopyDeal()),
                button(labelled("chart", _("Copy a link to review this game")), CopyGame()),
                button(labelled("log", _("Copy the record")), CopyRecord()),
                button(labelled("download", _("Download the record")), DownloadRecord()),
            ],
            h.textarea(readonly=True, rows=6, dir="auto", aria_label=_("Text to copy"))[self._text],
            self._context.browser.can_share and button(labelled("share", _("Send it…")), Send()),
            bool(self._challengers) and comparison.table(session, self._challengers),
        ]

    def apply(self, action: ShareAction) -> None:
        session, address = self._session, self._context.browser.address
        match action:
            case CopyResult():
                self._copy(daily_result.lines(self._context, session))
            case CopyChallenge():
                signed = signature.signed(self._context, session)
                self._copy(f"{address}#challenge={link.pack(signed)}")
            case Sign(fields):
                self._name = fields["name"]
                signature.rename(self._context, self._name)
            case Send():
                sending.send(self._context, self._text)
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
        sending.copy(self._context, text)


def _signing(name: str) -> Node:
    field = h.input(
        type="text",
        name="name",
        id="signature",
        value=name,
        maxlength=NAME_FIELD_LIMIT,
        dir="auto",
        autocomplete="off",
    )
    return h.form(data_change=Sign.hook)[h.label(".field")[_("Your name, for a challenge"), field]]
