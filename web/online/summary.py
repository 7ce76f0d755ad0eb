"""What a table is waiting for, as the home screen, the header and the alerts all show it."""

from typing import assert_never

from scout.online.status import Role, Status
from web.saves.tables import TableState


def state(status: Status, unsent: bool) -> TableState:
    waiting = _state(status)
    quiet = (
        TableState.LOBBY,
        TableState.WAITING,
        TableState.WATCHING,
        TableState.OVERDUE,
        TableState.DONE,
    )
    return TableState.UNSENT if unsent and waiting in quiet else waiting


def awaited(status: Status) -> tuple[int, ...]:
    """The other people whom it waits for."""
    return status.overdue or tuple(s for s in status.game.holding_up if s != status.you)


def _state(status: Status) -> TableState:
    match status.role:
        case Role.LOOKING | Role.INVITED | Role.OUTDATED:
            return TableState.LOBBY
        case Role.SEATED:
            return TableState.START if status.start_waits_for(status.you) else TableState.LOBBY
        case Role.LEFT:
            return TableState.LEFT
        case Role.FULL | Role.CLOSED | Role.REMOVED:
            return TableState.OUT
        case Role.PLAYING | Role.REPLACED | Role.WATCHING:
            return _after_game(status) if status.game.over else _in_game(status)
        case _:
            assert_never(status.role)


def _in_game(status: Status) -> TableState:
    game = status.game
    if status.role is not Role.PLAYING:
        return TableState.REPLACED if status.role is Role.REPLACED else TableState.WATCHING
    if game.my_turn or game.no_hand:
        return TableState.TURN
    undecided = [seat for seat in status.overdue if status.you not in game.voters[seat]]
    if status.to_answer or any(game.voters[seat] for seat in undecided):
        return TableState.AGREE
    return TableState.OVERDUE if undecided else TableState.WAITING


def _after_game(status: Status) -> TableState:
    game = status.game
    if status.read < game.rounds:
        return TableState.RESULT
    return TableState.REMATCH if game.keen and not game.wants_rematch else TableState.DONE
