"""What a table is waiting for, as the home screen, the header and the alerts all show it."""

from typing import assert_never

from scout.online.status import Role, Status
from web.saves.tables import State


def state(status: Status, unsent: bool) -> State:
    waiting = _state(status)
    quiet = (State.LOBBY, State.WAITING, State.WATCHING, State.OVERDUE, State.DONE)
    return State.UNSENT if unsent and waiting in quiet else waiting


def awaited(status: Status) -> tuple[int, ...]:
    """The other people whom it waits for."""
    return status.overdue or tuple(s for s in status.game.holding_up if s != status.you)


def _state(status: Status) -> State:
    match status.role:
        case Role.LOOKING | Role.INVITED | Role.OUTDATED:
            return State.LOBBY
        case Role.SEATED:
            return State.START if status.start_waits_for(status.you) else State.LOBBY
        case Role.LEFT:
            return State.LEFT
        case Role.FULL | Role.CLOSED | Role.REMOVED:
            return State.OUT
        case Role.PLAYING | Role.REPLACED | Role.WATCHING:
            return _after_game(status) if status.game.over else _in_game(status)
        case _:
            assert_never(status.role)


def _in_game(status: Status) -> State:
    game = status.game
    if status.role is not Role.PLAYING:
        return State.REPLACED if status.role is Role.REPLACED else State.WATCHING
    if game.my_turn or game.no_hand:
        return State.TURN
    undecided = [seat for seat in status.overdue if status.you not in game.voters[seat]]
    if status.to_answer or any(game.voters[seat] for seat in undecided):
        return State.AGREE
    return State.OVERDUE if undecided else State.WAITING


def _after_game(status: Status) -> State:
    game = status.game
    if status.read < len(status.keys):
        return State.RESULT
    return State.REMATCH if game.keen and not game.wants_rematch else State.DONE
