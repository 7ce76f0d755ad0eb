"""A club, as its members see it."""

from typing import assert_never

import htpy as h
from htpy import Node

from scout.clubs import choices
from scout.clubs.club import FULL, ClubRole
from scout.clubs.results import ClubGame
from scout.clubs.standings import Season
from scout.levels import LEVELS
from scout.link import pack
from scout.session import Player, clean_name
from web.clubs import actions as do
from web.clubs import sheets, view, words
from web.clubs.clubs import Clubs
from web.clubs.followed import FollowedClub
from web.online import sharing
from web.online import words as online_words
from web.online.parts import Reconnect, reconnect
from web.online.places import place_of
from web.online.sharing import LinkAction
from web.online.tables import MAX_TABLES, TooManyTablesError
from web.saves import profile
from web.ui.parts import button, choice, icon_button, labelled, options
from web.ui.places import Place, Route
from web.ui.screen import Leaflet, Screen
from web.words.text import _

GAMES_AT_ONCE = 10
ALL_TIME = "all"

ClubAction = (
    do.TypeNames
    | do.SaveNames
    | do.Choose
    | do.NewTable
    | do.JoinTable
    | do.ReviewGame
    | do.ConfirmGame
    | do.AskStrike
    | do.MoreGames
    | do.ShowMember
    | do.ShowClub
    | do.ShowInvitation
    | do.AskRemove
    | do.AskChangeLink
    | do.AskLeave
    | LinkAction
    | Reconnect
)


class ClubScreen(Screen[ClubAction]):
    def __init__(self, clubs: Clubs, followed: FollowedClub, period: str) -> None:
        self._clubs, self._followed, self._context = clubs, followed, clubs.context
        club = self._club = followed.club
        self._period, self._with_entries, self._shown = period, True, GAMES_AT_ONCE
        self._typed = {"name": clubs.tables.name, "club": club.state.name}
        # It stays up while friends scan it and join.
        self._inviting = len(club.state.members) == 1

    @property
    def phase(self) -> str:
        return "club"

    def place(self) -> Place:
        return Place(Route.CLUB, self._followed.id, self._period)

    def title(self) -> str:
        return words.title(self._club)

    def header(self) -> Node:
        return icon_button("people", _("This club"), do.ShowClub(), id="this-club")

    def start(self) -> None:
        if self._clubs.tables.name:
            self._clubs.join(self._followed)
        self._context.spawn(lambda: self._clubs.show(self._followed, self._follow))

    def draw(self) -> Node:
        clubs, club, games = self._clubs, self._club, self._games()
        tables = [
            view.table(club, t, bool(clubs.my_table(t.id))) for t in clubs.listed(self._followed)
        ]
        unnamed = not clubs.tables.name or (club.is_founder and not club.state.name)
        latest = games[: -self._shown - 1 : -1]
        return h.div(".page.online", id="club")[
            h.div(".body")[
                self._warnings(),
                bool(tables) and h.ul(".saved", aria_label=_("Tables"))[tables],
                self._inviting
                and h.section(".stage", id="invitation", data_invitation=self._link())[
                    h.h2[_("Invite your friends")], self._link_panel()
                ],
                unnamed and not self._context.go.sheet and view.names_form(club, self._typed),
                h.section(".panel")[self._choices(), view.ranking(club, games)],
                bool(games) and h.h2[_("Latest games")],
                bool(games) and h.ul(".saved")[[view.game(club, each) for each in latest]],
                len(games) > self._shown and button(_("Earlier games"), do.MoreGames()),
            ],
            h.div(".actions")[
                button(labelled("link", _("Invite")), do.ShowInvitation()),
                button(_("Open a table"), do.NewTable(), "main", disabled=club.fullness >= FULL),
            ],
        ]

    def apply(self, action: ClubAction) -> None:
        context, club, followed = self._context, self._club, self._followed
        match action:
            case do.TypeNames(fields):
                self._typed |= fields
            case do.SaveNames(fields):
                self._typed |= fields
                if self._save_names():
                    context.go.sheet = None
            case do.Choose(fields):
                self._period, self._shown = fields.get("period", ""), GAMES_AT_ONCE
                self._with_entries = "entries" in fields or not self._has_entries()
            case do.NewTable() | do.JoinTable():
                self._go_to_table(action)
            case do.ReviewGame() | do.ConfirmGame() | do.AskStrike():
                for game in [g for g in club.state.games if view.game_key(g) == action.game]:
                    self._apply_to(game, action)
            case do.MoreGames():
                self._shown += 2 * GAMES_AT_ONCE
            case do.ShowMember(member):
                context.go.sheet = Leaflet(
                    words.name(club, member),
                    lambda: sheets.member(
                        club, member, self._periods()[self._chosen()], self._games()
                    ),
                )
            case do.ShowClub():
                context.go.sheet = Leaflet(_("This club"), lambda: sheets.about(club, self._typed))
            case do.ShowInvitation():
                self._show_link()
            case do.AskRemove(member):
                sheets.ask_remove(context, club, member)
            case do.AskChangeLink():
                sheets.ask_change_link(context, followed, self._show_link)
            case do.AskLeave():
                sheets.ask_leave(context, club)
            case sharing.CopyLink() | sharing.ShareLink():
                sharing.apply(context, action, self._link())
            case Reconnect():
                followed.relays.wake()
            case _:
                assert_never(action)

    def _link(self) -> str:
        return words.link(self._context.browser.address, self._club)

    def _link_panel(self) -> Node:
        return sharing.panel(self._context, self._clubs.tables.network, self._link())

    def _show_link(self) -> None:
        def draw() -> Node:
            who = _("Anyone with this link can join the club. It has room for 50.")
            return [h.p[who], h.div(data_invitation=self._link())[self._link_panel()]]

        self._context.go.sheet = Leaflet(_("Invite your friends"), draw)

    def _warnings(self) -> Node:
        connection = self._followed.connection
        lost = (connection.settled and not connection.connected) or bool(connection.refusal)
        full = _("This club has no room for more games. Start a new one to keep playing.")
        newer = _("Somebody here has a newer version of the game. Update to see everything.")
        return [
            lost and h.div(".panel.panel-top")[online_words.connection(connection), reconnect()],
            self._club.fullness >= FULL and h.p(".panel")[full],
            self._club.outdated and h.p(".panel")[newer],
        ]

    def _periods(self) -> dict[str, str]:
        """This season first."""
        now = Season.at(self._followed.relays.clock.now())
        others = {Season.at(game.result.time) for game in self._club.state.games} - {now}
        earlier = {_key(each): words.season(*each) for each in sorted(others, reverse=True)}
        return {_key(now): words.season(*now), ALL_TIME: _("All time")} | earlier

    def _chosen(self) -> str:
        periods = self._periods()
        return self._period if self._period in periods else next(iter(periods))

    def _has_entries(self) -> bool:
        return any(game.entered_by for game in self._club.state.games)

    def _games(self) -> list[ClubGame]:
        chosen = self._chosen()
        return [
            game
            for game in self._club.state.games
            if chosen in (ALL_TIME, _key(Season.at(game.result.time)))
            and (self._with_entries or not game.entered_by)
        ]

    def _choices(self) -> Node:
        entries = _("Count games that a member entered")
        return h.form(data_change=do.Choose.hook)[
            h.div(".panel-top")[
                h.h2[h.label(for_="period")[_("Standings")]],
                h.select(id="period", name="period")[options(self._periods(), self._chosen())],
            ],
            self._has_entries()
            and choice("checkbox", "entries", "on", entries, self._with_entries),
        ]

    def _save_names(self) -> bool:
        profile.choose(self._context.saves.storage, name=clean_name(self._typed["name"]))
        if clean_name(self._typed["club"]):
            choices.rename(self._club, self._typed["club"])
        self._clubs.join(self._followed)
        if not self._clubs.tables.name:
            self._context.tell(_("Type a name, so that your friends know who you are."))
        return bool(self._clubs.tables.name)

    def _go_to_table(self, action: do.NewTable | do.JoinTable) -> None:
        clubs, context = self._clubs, self._context
        if not (clubs.tables.name or self._save_names()):
            return
        try:
            if isinstance(action, do.NewTable):
                context.go.to(place_of(clubs.open_table(self._followed)))
            elif listed := self._club.state.tables.get(action.table):
                context.go.to(place_of(clubs.join_table(listed)))
        except TooManyTablesError:
            context.tell(online_words.too_many_tables(MAX_TABLES))

    def _apply_to(
        self, game: ClubGame, action: do.ReviewGame | do.ConfirmGame | do.AskStrike
    ) -> None:
        context, club = self._context, self._club
        if isinstance(action, do.ConfirmGame):
            return sheets.ask_confirm(context, club, game)
        if isinstance(action, do.AskStrike):
            return sheets.ask_strike(context, club, game)
        levels = [next((v for v in LEVELS if v == seat.who), None) for seat in game.result.seats]
        players = tuple(
            Player("" if level else clean_name(words.name(club, seat.who)), level)
            for seat, level in zip(game.result.seats, levels, strict=True)
        )
        if session := next(club.state.sessions(game, players), None):
            return context.go.to(Place(Route.SENT_REVIEW, pack(session)))
        return context.tell(_("This game’s moves don’t match its result."))

    def _follow(self) -> None:
        if self._followed.closed or self._club.role is not ClubRole.MEMBER:
            self._context.go.instead(self.place())
        self._context.redraw()


def _key(season: Season) -> str:
    return f"{season.year}-{season.quarter}"
