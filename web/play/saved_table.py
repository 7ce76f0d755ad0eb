"""A table that is saved after every change, and shared with any other tab that has it open."""

from collections.abc import Callable
from enum import Enum, auto

from scout.record import MAX_MOVES
from scout.session import Session
from scout.table.bots import Bots
from scout.table.local import LocalTable
from web.saves.format import Save
from web.saves.games import Saves, new_id


class Mishap(Enum):
    OVERTAKEN = auto()  # a decision was dropped, since another tab had gone on first
    DELETED = auto()
    TOO_LONG = auto()


class SavedTable(LocalTable):
    def __init__(
        self, saves: Saves, save: Save, bots: Bots, tell: Callable[[Mishap], None]
    ) -> None:
        super().__init__(save.session, bots, save.closed)
        self._saves, self._tell = saves, tell
        self.save = save
        self._text = saves.text(save.id)  # as this tab last read or wrote it

    def catch_up(self) -> bool:
        """Follow what another tab has done to the game. Returns whether it did anything."""
        saves, game_id = self._saves, self.save.id
        if saves.is_deleted(game_id):
            self._tell(Mishap.DELETED)
            return True
        text = saves.text(game_id)
        if text in (None, self._text):
            return False
        theirs = saves.readable(game_id)
        if theirs is None:  # leave what is there as it is, and carry on under a key of our own
            self._write(self.save._replace(id=new_id()))
            return False
        moved = (theirs.session.game, theirs.closed) != (self.session.game, self.closed)
        self.save, self._text, self.session = theirs, text, theirs.session
        if moved:
            self._handed_over = False
            super()._commit(theirs.session, theirs.closed)
        return moved

    def _commit(self, session: Session, closed: bool = False) -> None:
        if self.catch_up():
            if not self._saves.is_deleted(self.save.id):
                self._tell(Mishap.OVERTAKEN)
            return
        super()._commit(
            session._replace(assisted=session.assisted or self.session.assisted), closed
        )
        if sum(len(played.log) for played in session.game.rounds) > MAX_MOVES:
            # Writing it would put a record that cannot be read in the place of one that can.
            self._tell(Mishap.TOO_LONG)
        else:
            self._write(self.save._replace(session=self.session, closed=closed))

    def _write(self, save: Save) -> None:
        self._saves.store(save)
        self._saves.make_current(save.id)
        self.save, self._text = save, self._saves.text(save.id)
