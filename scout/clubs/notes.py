"""What has been said in a club by those who have a say, by its kind."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from scout.clubs.log import Log
from scout.clubs.statements import ClubKind, short_id

Fields = tuple[str, ...]


class ClubNotes:
    """Those whom the founder has removed have no say, nor have strangers under an earlier link."""

    def __init__(self, founder_key: str, logs: Sequence[Log]) -> None:
        """`logs` has one for each link so far."""
        self.founder = short_id(founder_key)
        founders = [said for log in logs for said in log.said.get(founder_key, {}).values()]
        self.removed = {s.fields[0] for s in founders if s.kind is ClubKind.REMOVE} - {self.founder}
        self.admitted = {s.fields[0] for s in founders if s.kind is ClubKind.ADMIT} | {founder_key}
        self.keys: dict[str, str] = {}  # each author's public key
        self._said: defaultdict[ClubKind, list[tuple[str, Fields]]] = defaultdict(list)
        for log in logs:
            for key, said in log.said.items():
                if self.has_say(key, current=log is logs[-1]):
                    author = short_id(key)
                    self.keys[author] = key
                    for kind, fields in said.values():
                        self._said[kind].append((author, fields))

    def has_say(self, key: str, current: bool) -> bool:
        """Whether this author's statements count, under the current link or an earlier one."""
        return (current or key in self.admitted) and short_id(key) not in self.removed

    def said(self, kind: ClubKind) -> list[tuple[str, Fields]]:
        """With their authors, in no order that may be relied on."""
        return self._said[kind]

    def by(self, author: str, kind: ClubKind) -> list[Fields]:
        return [fields for who, fields in self._said[kind] if who == author]


def latest(counted: Iterable[Fields]) -> Fields:
    """Of statements that begin with a count, the one that holds. Empty if there is none."""
    return max(counted, key=lambda fields: (int(fields[0]), fields), default=())


def next_count(counted: Iterable[Fields]) -> int:
    return max((int(fields[0]) + 1 for fields in counted), default=0)
