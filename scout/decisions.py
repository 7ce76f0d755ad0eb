"""The choices that one seat made in a round, each with what it knew at the time."""

from scout.game import Game
from scout.moves import Move
from scout.round import Round
from scout.view import View


def decisions(game: Game, seat: int) -> list[tuple[View, Move | bool]]:
    """For the game's current round: whether the seat flipped its hand, then each of its moves."""
    played = game.round
    flip = played.flips[seat]
    if flip is None:
        return []
    dealt = game.with_round(Round.start(played.dealt, played.first)).view(seat)
    made: list[tuple[View, Move | bool]] = [(dealt, flip)]
    for number, (event, position) in enumerate(zip(played.log, played.positions(), strict=False)):
        if event.seat == seat:
            log = played.log[:number]
            view = dealt._replace(hand=position.hands[seat], public=position.public, log=log)
            made.append((view, event.move))
    return made
