"""What a browser stores about its pairing with the player's other devices. No backup has it."""

import json
import time
from contextlib import suppress
from typing import NamedTuple

from web.saves import bounded_json
from web.saves.storage import Storage

GROUPS = "pairing:"  # then the id of this device's part in a group
VERSION = 1
UNPAIRED = "unpaired"


class Group(NamedTuple):
    """The devices that share a secret, as this one knows them. Each numbers its letters from 1."""

    id: str
    secret: str
    key: str  # this device's, which it uses nowhere else
    until: int  # after this time, in seconds since 1970, it no longer waits for a first answer
    latest: dict[str, int]  # by other device, the highest number that it is known to have used
    heard: dict[str, list[int]]  # by the same, the number up to which all came, then any later
    gone: list[str]
    sent: int = 0
    answered: bool = False  # some other device has shown that it has heard this one
    to_say: str = "have"  # what the next letter must be, as `web.pairing.letters.Say` names it
    asked: int = 0  # when it last asked for what it had missed
    full: bool = False  # games have come that there was no room for
    leaving: str = ""  # the secret of the group that it has gone on to, or UNPAIRED

    @property
    def others(self) -> list[str]:
        return [device for device in self.latest if device not in self.gone]

    @property
    def followed(self) -> bool:
        """A link that nobody has taken up does not keep a browser in touch with the relays."""
        return bool(self.others or self.answered or self.leaving) or time.time() < self.until


def load(storage: Storage, group_id: str) -> Group | None:
    with suppress(ValueError, TypeError):
        version, *fields = bounded_json.loads(storage.get(GROUPS + group_id))
        group = Group(group_id, *fields)
        if version == VERSION and _is_sound(group):
            return group
    return None


def _is_sound(group: Group) -> bool:
    if list(map(type, group)) != list(map(type, Group("", "", "", 0, {}, {}, []))):
        return False
    numbers = [*group.latest.values(), *(n for each in group.heard.values() for n in each)]
    return (
        all(group.heard.values())
        and all(type(number) is int for number in numbers)
        and all(type(device) is str for device in group.gone)
    )


def store(storage: Storage, group: Group) -> None:
    text = json.dumps([VERSION, *group[1:]])
    if text != storage.get(GROUPS + group.id):
        storage.set(GROUPS + group.id, text)


def groups(storage: Storage) -> list[Group]:
    found = [load(storage, key.removeprefix(GROUPS)) for key in storage.keys(GROUPS)]
    return sorted(filter(None, found), key=lambda group: group.id)
