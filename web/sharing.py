"""Games going out and coming in: links, records and backups."""

import json
import re

from scout import link, record
from scout.rules.game import Game
from scout.session import Player, Session
from web import backup
from web.host import HostError
from web.navigation import Navigation
from web.save_format import Save, UnreadableError
from web.saves import new_id
from web.screens.play import Play
from web.screens.review import Review
from web.text import _, isolate, ngettext
from web.views import sheets
from web.words.errors import refused_record
from web.words.names import seat_name

_LINK = re.compile(r"#(?:deal|game)=(.*)", re.DOTALL)


def unplayed(session: Session) -> Session:
    """The same cards and bots, with no moves and no names."""
    seats = tuple(Player("", player.level) for player in session.players)
    return Session(Game.start(session.game.deal), seats, session.seed)


class Sharing:
    def __init__(self, navigation: Navigation) -> None:
        self.go = navigation
        self.context = navigation.context

    def finished_game(self) -> Session | None:
        """Only a finished game may leave as text, since its record shows every hand."""
        screen = self.go.screen
        if isinstance(screen, Play | Review) and screen.session.game.over:
            return screen.session
        return None

    def on_share(self, _value: str) -> None:
        if session := self.finished_game():
            self.go.sheet = lambda: sheets.share(record.write(session))

    def on_copy(self, what: str) -> None:
        session, host = self.finished_game(), self.context.host
        if session is None:
            return
        if what == "record":
            text = record.write(session)
        else:
            packed = link.pack(unplayed(session) if what == "deal" else session)
            text = f"{host.address}#{what}={packed}"
        self.go.sheet = lambda: sheets.share(text)

        async def copy() -> None:
            try:
                await host.copy(text)
                self.context.tell(_("Copied."))
            except HostError:
                self.context.tell(_("The browser would not copy it. Copy it from the box below."))
            self.context.redraw()

        self.go.screen.spawn(copy)

    def on_download_record(self, _value: str) -> None:
        if session := self.finished_game():
            self._download("game", "txt", record.write(session))

    def on_download_save(self, game_id: str) -> None:
        self._download("save", "json", self.context.saves.text(game_id) or "")

    def on_export(self, _value: str) -> None:
        self._download("backup", "json", backup.export(self.context.saves))

    def on_import(self, text: str) -> None:
        try:
            added = backup.restore(self.context.saves, text)
        except UnreadableError as error:
            self.context.tell(
                _("That backup is from a newer version. Nothing was changed.")
                if error.newer
                else _("That file is not a SCOUT backup, or it is damaged. Nothing was changed.")
            )
        except HostError as error:
            self.context.tell(
                _("The browser could not store the backup, so nothing was changed: {cause}").format(
                    cause=isolate(str(error))
                )
            )
        else:
            self.context.tell(
                ngettext("{n} game added.", "{n} games added.", added).format(n=added)
            )
            self.context.read_settings()
            self.go.screen.storage_changed()

    def on_too_big(self, megabytes: str) -> None:
        self.context.tell(_("That file is larger than {n} MB.").format(n=megabytes))

    def on_paste(self, form: str) -> None:
        self.on_open_file(json.loads(form)["record"])

    def on_link(self, fragment: str) -> None:
        if _LINK.match(fragment):
            self.on_open_file(fragment)

    def on_open_file(self, text: str) -> None:
        try:
            session = _read(text)
        except record.RecordError as error:
            self.context.tell(refused_record(error))
            return
        if session.game.over:
            self.go.show(Review(self.context, _with_names(session), self.go.screen))
            return
        # Nothing is stored, and no game is left, until the player says so.
        fresh = session.game == Game.start(session.game.deal)
        save = Save(new_id(), session._replace(assisted=not fresh, daily=""), shared=fresh)
        self.go.ask(
            _("A deal to try") if fresh else _("An unfinished game"),
            sheets.invitation(session),
            _("Play"),
            lambda: self.go.play(save),
        )

    def _download(self, kind: str, extension: str, text: str) -> None:
        host = self.context.host
        host.download(f"scout-{kind}-{host.today()}.{extension}", text)


def _read(text: str) -> Session:
    """A record, or else a link to one."""
    try:
        return record.read(text)
    except record.RecordError as error:
        found = _LINK.search(text) if error.cause is record.Cause.NOT_A_RECORD else None
        if not found:
            raise
    return link.unpack(found[1])


def _with_names(session: Session) -> Session:
    """The person in a game from elsewhere need not be the reader, so is not called "You"."""
    players = tuple(
        player if player.name or player.level else Player(seat_name(seat))
        for seat, player in enumerate(session.players)
    )
    return session._replace(players=players)
