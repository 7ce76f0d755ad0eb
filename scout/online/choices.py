"""What a person can decide at a table, besides their moves. What does not apply does nothing."""

from collections.abc import Callable

from scout.levels import Level
from scout.online import automatic, lobby, rematch, seats
from scout.online.statements import REACTIONS, Kind, Statement, statement
from scout.online.status import Role
from scout.online.table import OnlineTable
from scout.online.visit import Visit


class Choices:
    def __init__(self, table: OnlineTable, visit: Visit, face: Callable[[], str] = str) -> None:
        """`face` gives the person's own, if they have chosen one."""
        self._say, self._visit, self._device = table.say, visit, table.device
        self._history = table.device.history
        self._face, self._shown_face = face, ""

    def sit(self, name: str, introduction: tuple[Statement, ...] = ()) -> None:
        """Take a seat, or change name. Sitting down to a rematch is agreeing to it."""
        status = self._visit.status
        newcomer = status.lobby.rematch and status.role is Role.INVITED and not introduction
        self._say(*introduction, *self._presenting(name), *[statement(Kind.READY)] * newcomer)

    def show_face(self) -> None:
        """Tell the table of the person's face, if they have chosen another since they sat down."""
        if self._visit.status.you is not None and (said := self._new_face()):
            self._say(*said)

    def seat_bot(self, level: Level) -> None:
        if len(lobby.guests(self._history)) + len(lobby.expected(self._history)) < lobby.SEATS:
            self._say(lobby.seat_bot(self._history, level))

    def remove(self, guest: str) -> None:
        self._say(statement(Kind.REMOVE, "", guest))

    def set_pace(self, pace: lobby.Pace) -> None:
        if pace != lobby.chosen_pace(self._history):
            self._say(lobby.choose_pace(self._history, pace))

    def set_length(self, one_round: bool) -> None:
        if one_round != lobby.is_one_round(self._history):
            self._say(lobby.choose_length(self._history, one_round))

    def start(self) -> None:
        """Starts the game if nobody else has a say, and otherwise agrees to start."""
        status = self._visit.status
        if status.you != status.lobby.creator:
            self._say(statement(Kind.READY))
        if status.may_start:
            self._visit.start_game()

    def replace(self) -> None:
        """Agrees to a bot for everyone whose time is up."""
        status = self._visit.status
        if status.overdue:
            self._visit.ask_who_is_here()
            self._say(*[statement(Kind.VOTE, status.game.decision, s) for s in status.overdue])

    def take_win(self) -> None:
        status = self._visit.status
        if status.overdue and status.game.may_take_win:
            self._say(statement(Kind.WIN, self._device.stage.id))

    def take_seat_back(self) -> None:
        if not self._device.playing:
            self._say(*seats.take_back(self._device.stage, self._device.me))

    def deal_again(self) -> None:
        if self._visit.status.game.no_hand:
            self._say(statement(Kind.REDEAL, self._device.stage.id, self._device.seat))

    def ask_for(self, seat: int, name: str) -> None:
        self._say(*self._presenting(name), statement(Kind.ASK, "", seat))

    def admit(self, key: str, seat: int) -> None:
        self._say(statement(Kind.ADMIT, "", seat, key))

    def refuse(self, key: str) -> None:
        self._say(statement(Kind.REFUSE, "", key))

    def want_rematch(self, name: str) -> None:
        """A watcher may say so during the game, and is then expected at the next."""
        named = self._presenting(name) if name != self._visit.status.name else []
        self._say(*named, statement(Kind.REMATCH))

    def leave(self) -> None:
        self._say(*automatic.goodbye(self._device))

    def ask_who_is_here(self) -> None:
        self._visit.ask_who_is_here()

    def nudge(self, seat: int) -> None:
        self._visit.signal(statement(Kind.NUDGE, "", seat))

    def react(self, number: int) -> None:
        self._visit.signal(statement(Kind.REACT, "", REACTIONS[number]))

    def _presenting(self, name: str) -> list[Statement]:
        return [lobby.sit(self._history, name), *rematch.announce(self._device), *self._new_face()]

    def _new_face(self) -> list[Statement]:
        """Each face is said only once, or two browsers at one seat would correct each other for
        ever.
        """
        device, face = self._device, self._face()
        said = device.notes.latest(device.me, Kind.FACE)
        # A chosen face would follow its player from one public table to the next.
        if (
            device.version == 1
            or device.invitation.among_strangers
            or face in ("", self._shown_face)
        ):
            return []
        self._shown_face = face
        return [] if face == said else [device.notes.following(device.me, Kind.FACE, "", face)]
