"""A friend's result on a deal. Their cards stay hidden until the player has played it too."""

from datetime import date
from typing import assert_never

import htpy as h
from htpy import Node

from scout.rules.standings import rank
from scout.session import Session
from web.saves import daily, seen
from web.saves.format import Origin, Save
from web.share import comparison
from web.share.invitation import as_save, at_the_table, faces, take_up
from web.share.sheet import ShareSheet, unplayed
from web.ui.actions import Action
from web.ui.anywhere import Back
from web.ui.context import Context
from web.ui.parts import button, labelled
from web.ui.places import Place, Route
from web.ui.screen import Accept, Screen
from web.words.daily import standing
from web.words.daily import title as daily_title
from web.words.names import points
from web.words.text import _, isolate


class ReviewTheirs(Action, hook="review"): ...


class Reply(Action, hook="share"): ...


def day_of(theirs: Session) -> date | None:
    """If it really is a daily deal."""
    if theirs.daily and comparison.same_table(theirs, daily.daily_session(theirs.daily)):
        return date.fromisoformat(theirs.daily)
    return None


def _first_go(save: Save) -> tuple[bool, bool]:
    """Sorts a game on unseen cards first, and then a finished one."""
    return save.origin is Origin.REPLAY, not save.session.game.over


class Challenge(Screen[Accept | ReviewTheirs | Reply]):
    def __init__(self, context: Context, place: Place, theirs: Session) -> None:
        self._context, self._place, self._theirs = context, place, theirs
        self._day = day_of(theirs)
        self._mine: Save | None = None
        self._others: list[Session] = []

    @property
    def phase(self) -> str:
        return "challenge" if self._finished() else "setup"

    @property
    def moment(self) -> str:
        return "challenge"

    def place(self) -> Place:
        return self._place

    def title(self) -> str:
        return _("A challenge")

    def start(self) -> None:
        self.storage_changed()
        if self._mine:  # a reply, which there is no need to accept
            comparison.remember(self._context.saves, self._theirs)

    def storage_changed(self) -> None:
        stored = seen.games_on(self._context.saves, self._theirs.game.deal)
        ours = [save for save in stored if comparison.same_table(save.session, self._theirs)]
        whole = [save for save in ours if save.origin is not Origin.PRACTICE]
        self._mine = min(whole, key=_first_go, default=None)
        if mine := self._finished():
            self._others = comparison.challengers(self._context, mine, self._theirs)

    def draw(self) -> Node:
        theirs, totals, (seat,) = self._theirs, self._theirs.game.totals(), self._theirs.people
        result = standing(rank(totals, seat), len(totals), points(totals[seat]))
        if mine := self._finished():
            body = comparison.table(mine, self._others)
            ways = [
                button(labelled("chart", _("Review")), ReviewTheirs(), "tool"),
                button(_("Send mine back"), Reply(), "main", data_focus=True),
            ]
        else:
            body = [
                h.p[_("Play the same cards, and see if you can do better.")],
                at_the_table(theirs),
            ]
            label = _("Continue") if self._mine else _("Play")
            ways = [button(_("Not now"), Back()), button(label, Accept(), "main", data_focus=True)]
        return h.div(".page.invitation", id="challenge")[
            h.div(".body")[
                h.div(".stage")[
                    faces(theirs),
                    h.h2(".headline")[isolate(comparison.sender(theirs))],
                    h.p[daily_title(daily.number(self._day))] if self._day else None,
                    h.p[h.strong[result], theirs.assisted and [" · ", _("With help")]],
                ],
                body,
            ],
            h.div(".actions", data_arrows=True)[ways],
        ]

    def apply(self, action: Accept | ReviewTheirs | Reply) -> None:
        context = self._context
        match action:
            case Accept():
                comparison.remember(context.saves, self._theirs)
                if self._mine:
                    context.go.instead(Place(Route.GAME, self._mine.id))
                elif self._day:
                    take_up(context, daily.game(context.saves, self._day, context.today))
                else:
                    take_up(context, as_save(unplayed(self._theirs)))
            case ReviewTheirs():
                seen.open_hands(context.saves, self._theirs.game.deal)
                context.go.to(Place(Route.SENT_REVIEW, self._place.key))
            case Reply():
                if mine := self._finished():
                    context.go.sheet = ShareSheet(context, mine)
            case _:
                assert_never(action)

    def _finished(self) -> Session | None:
        return self._mine.session if self._mine and self._mine.session.game.over else None
