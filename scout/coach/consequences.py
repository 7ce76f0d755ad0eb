"""What came of a decision by the player's next turn, in a play-out or in a real round."""

from collections.abc import Iterable

from scout.coach import hands
from scout.coach.chances import Consequences
from scout.coach.endings import can_go_out
from scout.coach.explanation import Consequence
from scout.coach.reasons import game_winners
from scout.rules.cards import numbers
from scout.rules.moves import Move, Scout, parts
from scout.rules.position import Position
from scout.rules.sets import strength
from scout.rules.turn import legal_shows
from scout.rules.view import View


def consequences(view: View, position: Position, moves: Iterable[Move]) -> Consequences:
    """`moves` go on from `position`, as far as the seat's next turn or further."""
    seat, following = view.seat, (view.seat + 1) % view.public.players
    found: Consequences = set()
    replied: set[int] = set()
    for move in moves:
        mover = position.public.turn
        if mover == seat and replied:
            break
        if mover == following:
            if mover not in replied:
                found |= {(each, mover) for each in _at_the_reply(seat, position, move)}
            if builds(position, move):
                found.add((Consequence.NEXT_BUILDS, mover))
        replied |= {mover} - {seat}
        position, _ = position.play(move)
    return found | (_at_the_end if position.public.ending else _at_the_next_turn)(view, position)


def builds(position: Position, move: Move) -> bool:
    """Whether the move scouts a card into a set of three or more."""
    scout, public = parts(move)[0], position.public
    if not scout:
        return False
    hand = scout.insert(position.hands[public.turn], scout.card(public.table))
    return len(hands.set_around(numbers(hand), scout.to, scout.to)) > 2


def _at_the_reply(seat: int, position: Position, move: Move) -> list[Consequence]:
    ours, theirs = (
        strength(hands.best_set(numbers(position.hands[each])))
        for each in (seat, position.public.turn)
    )
    holds = {
        Consequence.NEXT_SHOWS: not isinstance(move, Scout),
        Consequence.OUTDOES_NEXT: ours >= theirs,
    }
    return [each for each in holds if holds[each]]


def _at_the_next_turn(view: View, position: Position) -> Consequences:
    public, hand = position.public, position.hands[view.seat]
    holds = {
        Consequence.CAN_SHOW: bool(legal_shows(hand, public.table)),
        Consequence.GOES_OUT: can_go_out(public, hand),
    }
    return {(each, view.seat) for each in holds if holds[each]}


def _at_the_end(view: View, position: Position) -> Consequences:
    public, seat = position.public, view.seat
    assert public.owner is not None
    ours, emptied = public.owner == seat, public.ending == "emptied"
    winners = game_winners(view._replace(public=public))
    holds = {
        (Consequence.WINS, seat): seat in winners,
        (Consequence.LOSES, seat): bool(winners) and seat not in winners,
        (Consequence.CAUGHT, seat): not ours,
        (Consequence.RIVAL_GOES_OUT, public.owner): not ours and emptied,
        (Consequence.UNBEATEN, seat): ours and not emptied,
        (Consequence.GOES_OUT, seat): ours and emptied,
    }
    return {each for each in holds if holds[each]}
