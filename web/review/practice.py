"""Playing on from a point in a reviewed game, in a copy that counts for nothing."""

from random import Random

from scout.levels import Level
from scout.rules.moves import Decision
from scout.rules.round import Round
from scout.session import Session
from web.review.analysis import FLIP
from web.saves.format import Origin, Save
from web.saves.games import new_id
from web.ui.begin import stored
from web.ui.context import Context
from web.words.text import _

IN_A_FRIENDS_SEAT: Level = "hard"


def play_on(
    context: Context, session: Session, number: int, step: int, decision: Decision | None = None
) -> None:
    """From before this step of this round, or from `decision` having been made in its place."""
    copy = session._replace(game=session.game.through(number)).branch(max(step, 0), Random())
    if step == FLIP:
        dealt, first, flips, *_played = copy.game.round
        undone = tuple(None if seat in copy.people else flip for seat, flip in enumerate(flips))
        copy = copy._replace(game=copy.game.with_round(Round.start(dealt, first, undone)))
    if decision is not None:
        copy = copy.decide(decision)
    context.go.to(stored(context, Save(new_id(), copy, origin=Origin.PRACTICE)))
    context.tell(_("This is a copy to practise on. Your other games are unchanged."))


def against_bots(session: Session, seat: int) -> Session:
    """With a person in this seat and in no other."""
    players = tuple(
        player._replace(level=None if each == seat else player.level or IN_A_FRIENDS_SEAT)
        for each, player in enumerate(session.players)
    )
    return session._replace(players=players)
