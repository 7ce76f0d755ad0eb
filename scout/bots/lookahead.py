"""Playing a turn forward through the others' replies, on a guess at their hands."""

from scout.bots.evaluator import Evaluator, Value
from scout.bots.stakes import chance
from scout.rules.cards import Hands
from scout.rules.moves import Move
from scout.rules.position import Position
from scout.rules.standings import lead
from scout.rules.view import View

Turn = tuple[Move, ...]  # one move, or with two players the scouts and then the show


class Work:
    """Counts thinking, so that a budget means the same on every device."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.done = 0

    def candidates(self, view: View, quick: bool = False) -> dict[Move, Value]:
        evaluator = self.evaluator
        rated = evaluator.candidates(view, True) if quick else evaluator.sound_candidates(view)
        # In step with the time that it takes.
        self.done += (len(rated) + 3) * (len(view.hand) + 12) + len(view.log)
        return rated


def after_replies(view: View, hands: Hands, turn: Turn, work: Work) -> Value:
    """Our forecast once we are to move again. Each opponent sees only the hand guessed for it."""
    position, log, planned = Position(view.public, hands), view.log, list(turn)
    while not position.public.ending:
        if planned:
            move = planned.pop(0)
        else:
            seat = position.public.turn
            seen = view._replace(
                seat=seat, hand=position.hands[seat], public=position.public, log=log
            )
            rated = work.candidates(seen, quick=True)
            move, forecast = max(rated.items(), key=lambda pair: pair[1].lead)
            if seat == view.seat:
                return forecast
        position, event = position.play(move)
        log += (event,)
    players = len(hands)
    scores = (position.public.scores() * 2)[view.seat : view.seat + players]
    leads = [lead(scores, seat) for seat in range(players)]
    return Value(chance(view, [*leads, 0.0]), leads[0], 0.0)
