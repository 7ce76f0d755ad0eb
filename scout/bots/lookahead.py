"""Guessing the hidden hands, and playing a turn forward through the others' replies."""

from random import Random

from scout.bots.evaluation import candidates
from scout.bots.shortlist import Forecast
from scout.bots.situation import situation
from scout.cards import numbers
from scout.moves import Move
from scout.position import Hands, Position
from scout.sets import MATCH, sets_in
from scout.view import View

TRIES = 4  # deals made for each one used
Turn = tuple[Move, ...]  # one move, or with two players the scouts and then the show


class Work:
    """Counts thinking, so that a budget means the same on every device."""

    def __init__(self) -> None:
        self.done = 0

    def candidates(self, view: View) -> dict[Move, Forecast]:
        rated = candidates(view, "master")
        self.done += len(rated) * (len(view.hand) + 12)  # in step with the time that it takes
        return rated


def guess_hands(view: View, random: Random) -> Hands:
    """Hands that agree with the view. A player who scouted had probably no far better set."""
    passed = situation(view).passed

    def surprises(hands: Hands) -> int:
        others = (hands * 2)[view.seat + 1 : view.seat + len(hands)]
        return sum(
            bool(table and sets_in(numbers(hand), table + MATCH))
            for hand, table in zip(others, passed[1:], strict=True)
        )

    return min((_deal_unseen(view, random) for _ in range(TRIES)), key=surprises)


def _deal_unseen(view: View, random: Random) -> Hands:
    # Only `random()` is the same on every Python.
    shuffled = sorted(view.unseen(), key=lambda _: random.random())
    hidden = [card.turned() if random.random() < 0.5 else card for card in shuffled]
    return tuple(
        view.hand if seat == view.seat else tuple([card or hidden.pop() for card in known.hand])
        for seat, known in enumerate(view.public.seats)
    )


def after_replies(view: View, hands: Hands, turn: Turn, work: Work) -> Forecast:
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
            move, forecast = max(work.candidates(seen).items(), key=lambda rated: rated[1][0])
            if seat == view.seat:
                return forecast
        position, event = position.play(move)
        log += (event,)
    players = len(hands)
    scores = (position.public.scores() * 2)[view.seat : view.seat + players]
    return [*((players * score - sum(scores)) / (players - 1) for score in scores), 0.0]
