"""This player's mark, and the marks of those whom they avoid. See `scout.online.marks`."""

import re
from collections import Counter

from htpy import Node

from scout.online import marks
from scout.online.digest import ID
from scout.online.strangers import made_name
from web.online.followed import FollowedTable
from web.online.game_actions import Avoid
from web.saves import ledgers
from web.saves.storage import Storage
from web.ui.context import Context
from web.ui.parts import button, labelled
from web.words.circus import translated
from web.words.text import _, isolate

# Merged ledgers only ever gain entries. So each change of mind about a mark is a numbered entry,
# and an odd count means that it is avoided.
MINE, AVOIDED = "marks", "avoided"


def my_mark(context: Context) -> str:
    storage = context.saves.storage
    known = [mark for mark in ledgers.read(storage, MINE) if re.fullmatch(ID, mark)]
    mark = min(known) if known else context.browser.network.new_key()[:24]
    ledgers.enter(storage, MINE, {mark: 1})
    return mark


def avoided(storage: Storage) -> dict[str, str]:
    """By mark, the name that each went by."""
    entries = [(key.split(" ")[0], name) for key, name in ledgers.read(storage, AVOIDED).items()]
    counts = Counter(mark for mark, _name in entries)
    return {mark: made_name(name, mark) for mark, name in entries if counts[mark] % 2}


def set_avoided(storage: Storage, mark: str, name: str, wanted: bool) -> None:
    if wanted != (mark in avoided(storage)):
        changes = sum(key.startswith(f"{mark} ") for key in ledgers.read(storage, AVOIDED))
        ledgers.enter(storage, AVOIDED, {f"{mark} {changes}": name})


def offer(table: FollowedTable, look: str = "") -> Node:
    """A button, for someone who plays or has played a stranger."""
    status = table.status
    if not (status.among_strangers and status.started and status.you is not None):
        return None
    label = _("Stop avoiding") if _is_avoided(table) else _("Avoid this player")
    return button(labelled("eye", label), Avoid(), look)


def _is_avoided(table: FollowedTable) -> bool:
    return marks.opponents(table.table.device) in avoided(table.context.saves.storage)


def toggle(table: FollowedTable) -> None:
    """For the opponent at a table of strangers."""
    context, status, mark = table.context, table.status, marks.opponents(table.table.device)
    name, wanted = status.seating.players[not status.you].name, not _is_avoided(table)
    if mark:
        set_avoided(context.saves.storage, mark, name, wanted)
        said = (
            _("You won’t be seated with {name} again. They won’t be told.")
            if wanted
            else _("You may meet {name} again.")
        )
    else:
        said = _("You can’t avoid {name} yet: nothing has come from their device.")
    context.tell(said.format(name=isolate(translated(name))))
