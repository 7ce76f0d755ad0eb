"""What this browser's player has asked for, as it is stored. No backup or paired device has it."""

import json
from contextlib import suppress
from typing import NamedTuple

from web.saves import bounded_json
from web.saves.storage import Storage

NOTIFY = "notify"  # stored while the player wants notifications, if only from an open tab
PUSH = "push"
VERSION = 1


class Push(NamedTuple):
    secret: str = ""  # tells this browser from the seat's others, differently at each table
    on: bool = False
    registered: str = ""  # a digest of what the server was last told
    time: int = 0  # when that was


def load(storage: Storage) -> Push:
    with suppress(ValueError, TypeError):
        version, *fields = bounded_json.loads(storage.get(PUSH))
        if version == VERSION and [type(each) for each in fields] == [str, bool, str, int]:
            return Push(*fields)
    return Push()


def store(storage: Storage, push: Push) -> None:
    storage.set(PUSH, json.dumps([VERSION, *push]))
