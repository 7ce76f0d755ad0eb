"""A real game: saved after every move, and shared with any other tab that has it open."""

from htpy import Node

from scout.record import MAX_MOVES
from scout.rules.game import Game
from scout.session import Player, Session
from web import thinker
from web.context import Context
from web.save_format import Save, UnreadableError, decode
from web.saves import new_id
from web.screens.play import Play
from web.text import _
from web.views import results
from web.views.scene import Rival


class SavedGame(Play):
    def __init__(self, context: Context, save: Save) -> None:
        super().__init__(context, save.session, save.closed)
        self.id, self.shared = save.id, save.shared
        self.rival = Rival(wanted=save.shared or bool(save.session.daily))
        self._stored = save
        self._text = context.saves.text(save.id)  # as this tab last read or wrote it

    def store(self) -> None:
        """Save what has changed, unless another tab got there first: then follow that tab."""
        if self.session is self._stored.session and self.closed == self._stored.closed:
            return
        if self.follow_other_tab():
            self.context.tell(_("This game went on in another tab, and this one has caught up."))
        elif sum(len(played.log) for played in self.session.game.rounds) > MAX_MOVES:
            # Writing it would put a record that cannot be read in the place of one that can.
            self.context.tell(_("This game has passed 20,000 moves. Later ones are not saved."))
        else:
            self._write()

    def _write(self) -> None:
        self._stored = Save(self.id, self.session, self.shared, self.closed)
        self._text = self.context.saves.store(self._stored)

    def follow_other_tab(self) -> bool:
        text = self.context.saves.text(self.id)
        if text is None or text == self._text:
            return False
        try:
            save = decode(self.id, text)
        except UnreadableError:
            # Leave what is there as it is, and carry on under a key of our own.
            self.id = new_id()
            self._write()
            return False
        self._stored, self._text, self.closed, self.holder = save, text, save.closed, None
        self.commit(save.session)
        return True

    def storage_changed(self) -> None:
        self.follow_other_tab()

    def start(self) -> None:
        if self.follow_other_tab():
            return
        super().start()
        if self.closed and self.rival.wanted and self.rival.totals is None:
            self.spawn(self._play_rival)

    def closing_offers(self) -> Node:
        people = self.session.people
        seat = people[0] if len(people) == 1 else None
        return results.offers(self.rival, seat, self.session.game.players)

    def on_rival(self, _value: str) -> None:
        if len(self.session.people) == 1:
            self.rival = Rival(wanted=True)
            self.on_retry("")

    def on_next(self, value: str) -> None:
        super().on_next(value)
        if self.closed:
            self.context.host.keep_storage()  # some browsers ask the player, so not before now

    async def _play_rival(self) -> None:
        """Master plays the same deal from the player's seat, against the same bots."""
        if len(self.session.people) != 1:
            return
        self.rival = Rival(wanted=True)
        bots = tuple(Player("", level or "master") for _name, level in self.session.players)
        session = Session(Game.start(self.session.game.deal), bots, self.session.seed)
        while not session.game.over:
            if session.game.round.over:
                self.rival = self.rival._replace(round=len(session.game.rounds) + 1)
                self.context.redraw()
                session = session._replace(game=session.game.next_round())
            session = session.decide(await thinker.bot_decision(self.context.host, session))
        self.rival = self.rival._replace(totals=session.game.totals())
        self.context.host.announce(
            results.rival_words(self.rival, self.session.people[0], len(bots))
        )
        self.context.redraw()
