"""Entering a game that was played with real cards: which member is which, and then counting it."""

import json
from contextlib import suppress
from typing import NamedTuple, assert_never

import htpy as h
from htpy import Node

from scout.clubs import choices
from scout.clubs.club import FULL, ClubRole
from scout.clubs.results import Finisher
from scout.clubs.statements import GUEST, MOST_POINTS
from scout.rules.cards import PLAYER_COUNTS
from scout.session import clean_name
from web.clubs import words
from web.clubs.clubs import Clubs
from web.clubs.followed import FollowedClub
from web.ui.actions import Action, Form
from web.ui.parts import button, options
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.names import points
from web.words.text import _, isolate


class MatchPlayers(Action, hook="match"):
    fields: Form


class Enter(Action, hook="confirm"): ...


class EnteredGame(NamedTuple):
    game: str
    totals: list[tuple[str, int]]


def read(key: str) -> EnteredGame | None:
    """What `web.saves.clubs.entry` has written."""
    with suppress(ValueError, TypeError, OverflowError, RecursionError):
        game, totals = json.loads(key)
        entry = EnteredGame(
            str(game), [(clean_name(str(name)), int(total)) for name, total in totals]
        )
        if len(totals) in PLAYER_COUNTS and all(abs(n) <= MOST_POINTS for _name, n in entry.totals):
            return entry
    return None


class EntryScreen(Screen[MatchPlayers | Enter]):
    def __init__(
        self, clubs: Clubs, held: list[FollowedClub], place: Place, entry: EnteredGame
    ) -> None:
        self._clubs, self._context, self._place, self._entry = clubs, clubs.context, place, entry
        self._held = {followed.id: followed for followed in held}
        self._followed = max(held, key=lambda each: -self._by_name(each).count(GUEST))
        self._who = self._by_name(self._followed)

    @property
    def phase(self) -> str:
        return "club-entry"

    def place(self) -> Place:
        return self._place

    def title(self) -> str:
        return _("Count this game?")

    def draw(self) -> Node:
        club = self._followed.club
        clubs = {key: words.title(followed.club) for key, followed in self._held.items()}
        people = {key: words.name(club, key) for key in (*club.state.members, GUEST)}
        rows = [
            _row(f"seat{seat}", f"{isolate(name)}: {points(total)}", people, self._who[seat])
            for seat, (name, total) in enumerate(self._entry.totals)
        ]
        obstacle = self._obstacle()
        marked = _(
            "Every member will see that you entered it, and anyone who played in it can take it "
            "out."
        )
        return h.div(".page.online", id="club-entry")[
            h.div(".body")[
                h.form(".panel", data_change=MatchPlayers.hook)[
                    h.ul(".guests")[_row("club", _("Club"), clubs, self._followed.id), rows]
                ],
                h.p(".quiet", role="status")[obstacle or marked],
            ],
            h.div(".actions")[button(_("Count it"), Enter(), "main", disabled=bool(obstacle))],
        ]

    def apply(self, action: MatchPlayers | Enter) -> None:
        followed = self._followed
        match action:
            case MatchPlayers(fields):
                self._followed = self._held.get(fields.get("club", ""), followed)
                chosen = [fields.get(f"seat{seat}", "") for seat in range(len(self._who))]
                members = followed.club.state.members
                self._who = [who if who in members else GUEST for who in chosen]
                if self._followed is not followed:
                    self._who = self._by_name(self._followed)
            case Enter():
                if not self._obstacle():
                    seats = map(Finisher, self._who, [total for _name, total in self._entry.totals])
                    now = followed.relays.clock.now()
                    choices.enter(followed.club, self._entry.game, now, seats)
                    self._context.go.instead(Place(Route.CLUB, followed.id))
            case _:
                assert_never(action)

    def _by_name(self, followed: FollowedClub) -> list[str]:
        members = {
            p.name.casefold(): key for key, p in followed.club.state.members.items() if p.name
        }
        return [members.pop(name.casefold(), GUEST) for name, _total in self._entry.totals]

    def _obstacle(self) -> str:
        club, members = self._followed.club, [who for who in self._who if who != GUEST]
        if club.role is not ClubRole.MEMBER:
            return _("Open the club first, so that this browser knows its members.")
        if club.fullness >= FULL:
            return _("This club has no room for more games. Start a new one to keep playing.")
        if len(members) < 2 or len(set(members)) < len(members):
            return _("Pick at least two members, and nobody twice.")
        return ""


def _row(name: str, label: str, labels: dict[str, str], chosen: str) -> Node:
    return h.li(".option")[
        h.label(for_=name)[label], h.select(id=name, name=name)[options(labels, chosen)]
    ]
