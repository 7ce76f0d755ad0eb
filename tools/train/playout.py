"""A round played to its end by the network, in every seat."""

from collections.abc import Iterator

from scout.bots.evaluator import Evaluator, Value
from scout.rules.cards import Hands
from scout.rules.moves import Move
from scout.rules.position import Position
from scout.rules.standings import lead
from scout.rules.view import View


def play_on(
    view: View, position: Position, evaluator: Evaluator
) -> Iterator[tuple[View, dict[Move, Value]]]:
    """Each mover's view and rated moves, and last a view of the end. Nobody sees another hand."""
    log = view.log
    while not position.public.ending:
        public, seat = position.public, position.public.turn
        view = View(seat, position.hands[seat], public, log, view.first, view.round, view.totals)
        rated = evaluator.candidates(view)
        yield view, rated
        position, event = position.play(max(rated, key=lambda move: rated[move].lead))
        log += (event,)
    yield view._replace(public=position.public), {}


def play_out(view: View, hands: Hands, move: Move, evaluator: Evaluator) -> float:
    """The seat's lead when the round ends."""
    position, event = Position(view.public, hands).play(move)
    *_, (end, _) = play_on(view._replace(log=(*view.log, event)), position, evaluator)
    return lead(end.public.scores(), view.seat)
