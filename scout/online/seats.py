"""Who may have a seat once the game has begun: its owner, a bot, or someone whom all admit."""

from scout.online.notes import Notes
from scout.online.stage import Stage
from scout.online.statements import Kind, Statement, statement

BOT = "bot"


def has_left(notes: Notes, stage: Stage, seat: int) -> bool:
    return stage.keys[seat] in notes.authors(Kind.LEAVE)


def staying(notes: Notes, stage: Stage, but: int) -> list[int]:
    """The other people who play a seat and have not said goodbye."""
    return [seat for seat in stage.people if seat != but and not has_left(notes, stage, seat)]


def voters(notes: Notes, stage: Stage, seat: int) -> list[int]:
    """Who has asked, at this decision, for a bot to take over the seat."""
    keys = notes.authors(Kind.VOTE, stage.decision, seat)
    return [other for other in stage.people if other != seat and stage.keys[other] in keys]


def may_take(notes: Notes, stage: Stage, seat: int, key: str) -> bool:
    """Someone who has had the seat need only say so. Anyone else needs all the others to agree."""
    if (key, seat) in stage.owners:
        plays_it = stage.keys[seat] == key and seat in stage.people
        return not plays_it and key in notes.authors(Kind.BACK, stage.changed[seat], seat)
    if key in dict(stage.owners) or key not in notes.authors(Kind.ASK, "", seat):
        return False
    others = {stage.keys[other] for other in staying(notes, stage, seat)}
    return bool(others) and others <= notes.authors(Kind.ADMIT, "", seat, key)


def take_back(stage: Stage, key: str) -> list[Statement]:
    return [statement(Kind.BACK, stage.changed[s], s) for owner, s in stage.owners if owner == key]


def requests(notes: Notes, stage: Stage) -> list[tuple[str, int]]:
    """The keys that are asking for a seat and have not been refused, each with that seat."""
    owners = dict(stage.owners)
    refused = {said.fields[0] for by, said in notes.said(Kind.REFUSE) if by in owners}
    closed = refused | owners.keys() | notes.authors(Kind.LEAVE)
    asked = {(by, int(said.fields[0])) for by, said in notes.said(Kind.ASK) if by not in closed}
    return sorted((key, seat) for key, seat in asked if seat < stage.players)


def due_change(notes: Notes, stage: Stage) -> tuple[int, str] | None:
    """A seat and who is to have it, if that has been settled and is yet to be made a step."""
    gone = notes.authors(Kind.LEAVE)
    for key, seat in (*stage.owners, *requests(notes, stage)):
        if key not in gone and may_take(notes, stage, seat, key):
            return seat, key
    for seat in stage.people:
        if stage.keys[seat] in gone and staying(notes, stage, seat):
            return seat, BOT
    return None
