"""A deal or an unfinished game from elsewhere. Nothing is stored until the player says so."""

from zlib import crc32

import htpy as h
from htpy import Node

from scout import link, record
from scout.rules.game import Game
from scout.session import Session
from scout.table.snapshot import Seating
from web.saves import seen
from web.saves.format import Origin, Save
from web.saves.games import Saves
from web.ui import scores
from web.ui.anywhere import Back
from web.ui.begin import stored
from web.ui.context import Context
from web.ui.parts import button
from web.ui.places import Place, Route
from web.ui.screen import Accept, Screen
from web.words.names import length_name, level_name, listed
from web.words.text import _


def as_save(session: Session) -> Save:
    """Its id comes from what was sent, so that opening that twice makes one game."""
    game_id = f"sent{crc32(record.write(session).encode()):08x}"
    if session.game == Game.start(session.game.deal):
        return Save(game_id, session._replace(assisted=False, daily=""), shared=True)
    return Save(game_id, session._replace(assisted=True, daily=""), origin=Origin.PRACTICE)


def place_of(saves: Saves, session: Session) -> Place:
    """The game that it has already become here, or else the invitation to it."""
    game_id = as_save(session).id
    if saves.readable(game_id):
        return Place(Route.GAME, game_id)
    return Place(Route.INVITATION, link.pack(session))


def take_up(context: Context, save: Save) -> None:
    """Begin a game on cards from elsewhere, which may be some that the player has had before."""
    saves, deal = context.saves, save.session.game.deal
    if seen.games_on(saves, deal):
        seen.remember(saves, deal)
    place = stored(context, save)
    seen.open_hands(saves, deal, but=place.key)
    context.go.instead(place)


def faces(session: Session) -> Node:
    seating = Seating(session.players, None)
    return h.div(".company")[[scores.face(seating, seat) for seat in range(len(session.players))]]


def at_the_table(session: Session) -> Node:
    seats = listed(level_name(p.level) if p.level else _("Person") for p in session.players)
    company = _("At the table: {seats}. Your other games are kept.").format(seats=seats)
    return [session.game.deal.one_round and h.p[length_name(one_round=True)], h.p[company]]


class DealOffer(Screen[Accept]):
    def __init__(self, context: Context, place: Place, session: Session) -> None:
        self._context, self._place = context, place
        self._save = as_save(session)

    @property
    def phase(self) -> str:
        return "setup"

    @property
    def moment(self) -> str:
        return "invitation"

    def place(self) -> Place:
        return self._place

    def title(self) -> str:
        return _("A deal to try") if self._save.shared else _("An unfinished game")

    def draw(self) -> Node:
        return h.div(".page.invitation", id="sent-deal")[
            h.div(".body")[
                h.div(".stage")[faces(self._save.session), h.h2(".headline")[self.title()]],
                at_the_table(self._save.session),
            ],
            h.div(".actions", data_arrows=True)[
                button(_("Not now"), Back()), button(_("Play"), Accept(), "main", data_focus=True)
            ],
        ]

    def apply(self, action: Accept) -> None:
        take_up(self._context, self._save)
