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
from web.words.names import points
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


Copy = CopyResult | CopyChallenge | CopyDeal | CopyGame | CopyRecord
ShareAction = Copy | DownloadRecord | Send | Sign


def unplayed(session: Session) -> Session:
    """The same cards and bots, with no moves and no names."""
    seats = tuple(Player("", player.level) for player in session.players)
    return Session(Game.start(session.game.deal), seats, session.seed)


class ShareSheet(Sheet[ShareAction]):
    """It offers the one thing that fits this game. The rest is under More."""

    def __init__(self, context: Context, session: Session) -> None:
        assert session.game.over
        self._context, self._session = context, session
        stored = seen.games_on(context.saves, session.game.deal)
        mine = any(save.session == session and comparison.is_own(save) for save in stored)
        self._challengers = comparison.challengers(context, session) if mine else []
        self._name = signature.name(context)  # as it is typed
        self._copies: list[Copy] = [CopyGame(), CopyDeal(), CopyRecord()]  # the fitting one first
        if mine:
            self._copies.insert(0, CopyChallenge())
        if mine and session.daily:  # to a friend's challenge, the answer is one's own
            self._copies.insert(bool(self._challengers), CopyResult())

    def title(self) -> str:
        return _("Share")

    def draw(self) -> Node:
        first, *others = self._copies
        can_send = self._context.browser.can_share
        copy = _("Copy the result") if isinstance(first, CopyResult) else _("Copy link")
        download = button(labelled("download", _("Download the record")), DownloadRecord())
        return [
            h.div(".stage.offer")[self._described(first)],
            self._signing(first),
            h.div(".actions")[
                button(copy, first, "" if can_send else "main"),
                can_send and button(labelled("share", _("Send it…")), Send(), "main"),
            ],
            bool(self._challengers) and comparison.table(self._session, self._challengers),
            h.details(".more", id="more")[
                h.summary[_("More")], h.div(".menu")[map(self._other, others), download]
            ],
        ]

    def apply(self, action: ShareAction) -> None:
        context = self._context
        match action:
            case Sign(fields):
                self._name = fields["name"]
                signature.rename(context, self._name)
            case Send():
                sending.send(context, self._text(self._copies[0]))
            case DownloadRecord():
                context.download("game", "txt", record.write(self._session))
            case _:
                sending.copy(context, self._text(action))

    def _text(self, copy: Copy) -> str:
        session, address = self._session, self._context.browser.address
        match copy:
            case CopyResult():
                return daily_result.text(self._context, session)
            case CopyChallenge():
                return f"{address}#challenge={link.pack(signature.signed(self._context, session))}"
            case CopyDeal():
                return f"{address}#deal={link.pack(unplayed(session))}"
            case CopyGame():
                return f"{address}#game={link.pack(session)}"
            case CopyRecord():
                return record.write(session)
            case _:
                assert_never(copy)

    def _described(self, copy: Copy) -> Node:
        match copy:
            case CopyResult():
                heading, *lines = daily_result.lines(self._context, self._session)
            case CopyChallenge():
                score = points(self._session.game.totals()[self._session.people[0]])
                dare = _("They get the same cards, and try to beat your score of {points}.")
                heading, lines = _("Challenge a friend"), [dare.format(points=score)]
            case _:
                heading = _("Show a friend this game")
                lines = [_("They can go through it move by move, with every hand open.")]
        return [h.h3[heading], [h.p[line] for line in lines]]

    def _other(self, copy: Copy) -> Node:
        labels: dict[type[Copy], tuple[str, str]] = {
            CopyResult: ("flame", _("Copy the result")),
            CopyChallenge: ("bolt", _("Copy a challenge to beat my score")),
            CopyGame: ("chart", _("Copy a link to review this game")),
            CopyDeal: ("hand", _("Copy a link to try this deal")),
            CopyRecord: ("log", _("Copy the record")),
        }
        return [self._signing(copy), button(labelled(*labels[type(copy)]), copy)]

    def _signing(self, copy: Copy) -> Node:
        """A challenge needs a name, which a daily deal lacks."""
        players, people = self._session.players, self._session.people
        nameless = isinstance(copy, CopyChallenge) and not players[people[0]].name
        return nameless and _name_field(self._name)


def _name_field(name: str) -> Node:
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
