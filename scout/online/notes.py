"""Every statement that has been heard, by its kind and by what it is about."""

from collections import defaultdict

from scout.online.statements import Kind, Statement

Said = tuple[str, Statement]  # with its author


class Notes:
    def __init__(self) -> None:
        self._said: defaultdict[tuple[Kind, str], list[Said]] = defaultdict(list)
        self.count = 0

    def add(self, author: str, said: Statement) -> None:
        self._said[said.kind, said.at].append((author, said))
        self.count += 1

    def said(self, kind: Kind, at: str = "") -> list[Said]:
        return self._said.get((kind, at), [])

    def by(self, author: str, kind: Kind, at: str = "") -> list[Statement]:
        """In an order that does not depend on how they arrived."""
        return sorted(said for who, said in self.said(kind, at) if who == author)

    def authors(self, kind: Kind, at: str = "", *fields: object) -> set[str]:
        """Who has said something of this kind that begins with these fields."""
        wanted = tuple(map(str, fields))
        return {who for who, said in self.said(kind, at) if said.fields[: len(wanted)] == wanted}

    def latest(self, author: str, kind: Kind, at: str = "") -> str:
        """The value of a statement that is numbered so that a later one replaces it, or ""."""
        numbered = [(int(said.fields[0]), said.fields[1]) for said in self.by(author, kind, at)]
        return max(numbered, default=(0, ""))[1]

    def following(self, author: str, kind: Kind, at: str, value: object) -> Statement:
        """The statement that makes this the `latest` value."""
        return Statement(kind, at, (str(len(self.by(author, kind, at))), str(value)))
