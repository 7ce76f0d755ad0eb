"""Master plays the same deal from the player's seat, against the same bots."""

from scout.rules.game import Game
from scout.session import Player, Session
from scout.table.bots import Question
from web.platform import thinker
from web.ui.context import Context
from web.words.names import points, round_of
from web.words.text import _


class Rival:
    def __init__(self, context: Context, played: Session) -> None:
        self._context = context
        (self._seat,) = played.people
        bots = tuple(Player("", level or "master") for _name, level in played.players)
        self._session = Session(Game.start(played.game.deal), bots, played.seed)

    async def play(self) -> None:
        while not (game := self._session.game).over:
            if question := Question.of(self._session):
                decision = await thinker.decide(self._context.browser, question)
                self._session = self._session.decide(decision)
            else:
                self._session = self._session._replace(game=game.next_round())
                self._context.redraw()
        self._context.browser.announce(self.words())
        self._context.redraw()

    def words(self) -> str:
        game = self._session.game
        if not game.over:
            progress = round_of(len(game.rounds), len(game.deal.rounds))
            return _("Master is playing your seat.") + " " + progress
        score = points(game.totals()[self._seat])
        if self._seat in game.winners():
            return _("In your seat, Master scored {score} and won.").format(score=score)
        return _("In your seat, Master scored {score} and did not win.").format(score=score)
