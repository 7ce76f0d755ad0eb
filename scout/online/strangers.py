"""What is different at a table of strangers: two people, made names, and nobody else.

The table's link says that it is one, so nothing that is said at it can change that.
"""

from itertools import product

from scout.levels import LEVELS
from scout.online.digest import digest
from scout.online.invitation import AMONG_STRANGERS, Invitation
from scout.online.statements import VERSION_1, Kind, Statement

# `web.words.circus` puts these into each reader's language.
MANNERS = "Bold Merry Nimble Mighty Golden Flying Dancing Clever Quiet Swift Little Proud"
PERFORMERS = "Acrobat Juggler Clown Magician Drummer Rider Mime Piper Lion Tiger Bear Elephant"
NAMES = tuple(map(" ".join, product(MANNERS.split(), PERFORMERS.split())))

_NEVER = {Kind.BOT, Kind.ASK, Kind.ADMIT, Kind.REFUSE, Kind.FACE} | {
    kind for kind in VERSION_1 if kind.name.startswith("OLD_")
}


def open_table(creator: str) -> Invitation:
    """One that anybody can find from its creator's key. Its rematch is not open."""
    return Invitation(AMONG_STRANGERS + digest("open", creator, size=10), creator)


def is_open(table: Invitation) -> bool:
    return table == open_table(table.creator)


def made_name(given: str, key: str) -> str:
    """Anything but a made name gives way to one that is made from the key."""
    return given if given in NAMES else NAMES[int(digest("name", key), 16) % len(NAMES)]


def allows(table: Invitation, author: str, said: Statement) -> bool:
    """Whether a statement counts at this table."""
    if not table.among_strangers:
        return True
    match said.kind:
        case Kind.START:
            seats, full = said.fields[0].split(), said.fields[2] == "full"
            two_people = len(seats) == 2 and not set(seats) & set(LEVELS)
            return two_people and full and (author == table.creator or not is_open(table))
        case Kind.AGAIN:
            return not is_open(table) and said.fields[1] not in LEVELS
        case Kind.READY:
            return not is_open(table)
    return said.kind not in _NEVER
