"""Games on one deal, side by side: the player's own, and those that friends sent as challenges."""

from contextlib import suppress
from zlib import crc32

import htpy as h
from htpy import Node

from scout import link
from scout.errors import ScoutError
from scout.rules.standings import rank
from scout.session import Session
from web.saves import ledgers, seen
from web.saves.format import Origin, Save
from web.saves.games import Saves
from web.share.signature import signed
from web.ui.context import Context
from web.ui.parts import scrolling
from web.words.names import points
from web.words.text import _

LEDGER = "challenges"
MOST = 4  # friends in one table


def remember(saves: Saves, theirs: Session) -> None:
    packed = link.pack(theirs)
    key = f"{seen.fingerprint(theirs.game.deal)} {crc32(packed.encode()):08x}"
    ledgers.enter(saves.storage, LEDGER, {key: packed})


def challengers(context: Context, mine: Session, *latest: Session) -> list[Session]:
    """The friends' games that have been kept, and then any `latest`."""
    found, wanted = [], seen.fingerprint(mine.game.deal)
    for key, packed in ledgers.read(context.saves.storage, LEDGER).items():
        with suppress(ScoutError):
            if key.startswith(wanted) and is_challenge(theirs := link.unpack(packed)):
                found.append(theirs)
    found = [*(theirs for theirs in found if theirs not in latest), *latest]
    own = mine, signed(context, mine)
    return [theirs for theirs in found if same_table(mine, theirs) and theirs not in own][-MOST:]


def is_own(save: Save) -> bool:
    """Whether the player played it alone and from its start, so that others can try to beat it."""
    return len(save.session.people) == 1 and save.origin is not Origin.PRACTICE


def is_challenge(session: Session) -> bool:
    return session.game.over and len(session.people) == 1


def same_table(one: Session, other: Session) -> bool:
    """The same cards, from the same seat, against the same bots."""
    levels = [[player.level for player in session.players] for session in (one, other)]
    return one.game.deal == other.game.deal and levels[0] == levels[1]


def sender(theirs: Session) -> str:
    return theirs.players[theirs.people[0]].name or _("Your friend")


def table(mine: Session, others: list[Session]) -> Node:
    sessions, (seat,) = [mine, *others], mine.people
    totals = [session.game.totals()[seat] for session in sessions]
    best = ["sum ahead" if total == max(totals) else "sum" for total in totals]

    def row(label: Node, cells: list[Node]) -> Node:
        return h.tr[h.th(scope="row")[label], cells]

    head = [
        h.th(scope="col")[h.bdi[name], session.assisted and h.small[_("With help")]]
        for name, session in zip([_("You"), *map(sender, others)], sessions, strict=True)
    ]
    rounds = [
        row([_("Round"), f" {number}"], [h.td[points(scores[seat])] for scores in played])
        for number, played in enumerate(zip(*(s.game.scores() for s in sessions), strict=True), 1)
    ]
    sums = [h.td(class_=look)[points(total)] for total, look in zip(totals, best, strict=True)]
    places: list[Node] = [h.td[rank(session.game.totals(), seat)] for session in sessions]
    body = h.tbody[len(rounds) > 1 and rounds, row(_("Total"), [*sums]), row(_("Place"), places)]
    heading = _("The same cards, side by side")
    return h.section(".panel.comparison")[
        h.h3[heading], scrolling(heading, h.table[h.thead[h.tr[h.td, head]], body])
    ]
