"""How a table asks for a bot's decision, wherever the bot may think."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from scout.levels import BotName
from scout.rules.moves import Decision
from scout.rules.view import View
from scout.session import Session


class Question(NamedTuple):
    """What a bot is asked."""

    level: BotName
    view: View
    seed: int
    flip: bool  # whether to flip the hand, rather than which move to make

    @staticmethod
    def of(session: Session) -> "Question | None":
        """For the bot whose decision is awaited, if there is one."""
        seat, game = session.to_act(), session.game
        if seat is None or not (level := session.players[seat].level):
            return None
        return Question(level, game.view(seat), session.bot_seed(), not game.round.oriented)


Bots = Callable[[Question], Awaitable[Decision]]
