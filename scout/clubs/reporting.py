"""What a member's device tells a club of one of its tables, and the table of the club."""

from scout.clubs import choices, records
from scout.clubs.club import NO_RECORDS, Club, ClubRole
from scout.clubs.results import ClubResult, Finisher
from scout.clubs.statements import GUEST, LONGEST_RECORD, ClubKind, statement
from scout.clubs.tables import table_id
from scout.online import record
from scout.online import statements as at_table
from scout.online.check import Finding
from scout.online.history import History
from scout.online.status import Role
from scout.online.table import OnlineTable
from scout.rules import standings

RECORD_SECONDS = 20  # each player waits so long for the one before, and for late hands


def report(club: Club, table: OnlineTable) -> None:
    """Says whatever is due, if this is one of the club's tables. It may be called at any time."""
    device, status = table.device, table.status
    listed = club.state.tables.get(table_id(device.invitation))
    if listed is None or club.role is not ClubRole.MEMBER:
        return
    left, stage = status.role is Role.LEFT, device.stage
    # Only before the first move, or a winner could make a private game the club's afterwards.
    if status.you is not None and not (left or stage.done or (stage.play and stage.play.flips)):
        claim = at_table.statement(at_table.Kind.MEMBER, "", club.id, club.me)
        if claim not in device.notes.by(device.me, claim.kind):
            table.say(claim)
    if not status.started:
        creator = device.me == device.invitation.creator and not status.lobby.rematch
        if left and (creator or not status.people):
            choices.add(club, statement(ClubKind.CLOSED, listed.id))
    elif stage.one_round:  # which no lobby of a club's offers
        choices.add(club, statement(ClubKind.CLOSED, listed.id))
    elif not stage.over:
        if left and device.seat is not None:
            choices.add(club, statement(ClubKind.QUIT, listed.id))
        elif not listed.begun and club.me == listed.opener:
            choices.add(club, statement(ClubKind.BEGUN, listed.id))
    elif device.seat is not None and not _is_settled(club, listed.id):
        found = ClubResult(listed.id, listed.time, *_outcome(device.history, club.id))
        mine, unfair = found.seats[device.seat], Finding.UNFAIR in dict(status.verdicts)
        # Nobody can check that a person's time was up, so only they can accept such a loss.
        if mine.who == club.me and not (mine.forfeit or unfair):
            choices.confirm(club, found)


def record_wait(club: Club, table: OnlineTable) -> float | None:
    """In how many seconds this device is to `add_record`, if the club lacks as good a one."""
    history, key = table.device.history, table_id(table.device.invitation)
    if not history.tip.over or history.tip.claimed is not None:
        return None
    game = next((g for g in club.state.games if g.result.id == key and club.me in g.vouched), None)
    if game is None:
        return None
    shut = bool(record.unopened(history))
    there = [guessed for guessed, _text in club.state.records(game)]
    said = [f for f in club.state.notes.by(club.me, ClubKind.RECORD) if f[0] == game.result.moves]
    if (there and (shut or there[0] == 0)) or len(said) > 1 or club.fullness >= NO_RECORDS:
        return None
    turn = [s.who for s in game.result.seats if s.who in game.vouched | game.awaited].index(club.me)
    return RECORD_SECONDS * (turn + 1) if turn or shut else 0


def add_record(club: Club, table: OnlineTable) -> None:
    if record_wait(club, table) is not None and (session := record.session(table.device.history)):
        moves = records.moves_id(each.log for each in session.game.rounds)
        if len(text := records.pack(session)) <= LONGEST_RECORD:
            choices.add(club, statement(ClubKind.RECORD, moves, len(session.guessed), text))


def _is_settled(club: Club, table: str) -> bool:
    """Once all whom it names have agreed, nothing that is said at the table can change it."""
    return any(
        game.result.id == table and club.me in game.vouched and not game.awaited
        for game in club.state.games
    )


def _outcome(history: History, club_id: str) -> tuple[str, tuple[Finisher, ...]]:
    stage, seats = history.tip, []
    for seat, total in enumerate(standings.totals(stage.scores, stage.players)):
        key, level = stage.keys[seat], stage.levels[seat]
        claims = [said.fields for said in history.notes.by(key, at_table.Kind.MEMBER)]
        who = next((member for club, member in claims if club == club_id), GUEST)
        forfeit = bool(level) or stage.claimed not in (None, seat)
        seats.append(
            Finisher(who, total, forfeit)
            if key
            else Finisher(str(level), total, stage.claimed is not None)
        )
    return records.moves_id(play.log for play in stage.done), tuple(seats)
