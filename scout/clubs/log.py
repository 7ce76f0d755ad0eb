"""The messages that are kept of one of a club's links.

As at a table, a message repeats its author's last one and adds to it, until it is full. Only those
that no other contains are kept, so that few envelopes and signatures are stored.
"""

from collections.abc import Container, Iterable
from typing import NamedTuple

from scout.clubs import statements
from scout.clubs.statements import ClubStatement
from scout.online.messages import Message, TooMuchError
from scout.online.statements import SENT_BYTES

REPEAT_BYTES = 1500  # more would be less to store, and more to download


class _Page(NamedTuple):
    message: Message
    lines: dict[str, None]  # a set that keeps its order


class Log:
    def __init__(self) -> None:
        self._pages: dict[str, list[_Page]] = {}
        self.said: dict[str, dict[str, ClubStatement]] = {}  # by author and line
        self.sizes: dict[str, int] = {}  # by author, in characters of storage

    def messages(self, authors: Container[str]) -> list[Message]:
        return [p.message for by, pages in self._pages.items() if by in authors for p in pages]

    def add(self, message: Message, room: float) -> bool:
        """Whether it is kept. One that is malformed, or needs more room, is refused whole."""
        author, lines = message.author, dict.fromkeys(statements.read(message.text))
        pages, said = self._pages.get(author, []), self.said.get(author, {})
        news = {line: statements.parse(line) for line in lines if line not in said}
        if not news and any(lines.keys() <= page.lines.keys() for page in pages):
            return False
        pages = [page for page in pages if not page.lines.keys() <= lines.keys()]
        pages.append(_Page(message, lines))
        size = sum([len(page.message.event) for page in pages])
        if size - self.sizes.get(author, 0) > room:
            raise TooMuchError("too much has been said")
        self._pages[author], self.sizes[author] = pages, size
        self.said.setdefault(author, {}).update(news)
        return True

    def compose(self, author: str, said: Iterable[ClubStatement]) -> list[str]:
        """The text of the author's next message, or of several if one cannot hold it all."""
        pages, news = self._pages.get(author), [str(each) for each in said]
        repeated = statements.write([*pages[-1].lines, *news] if pages else news)
        if len(repeated.encode()) <= REPEAT_BYTES:
            return [repeated]
        parts: list[list[str]] = [[]]
        for line in news:
            if len(statements.write([*parts[-1], line]).encode()) > SENT_BYTES:
                parts.append([])
            parts[-1].append(line)
        return [statements.write(part) for part in parts if part]
