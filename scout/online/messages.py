"""The messages that a device keeps, to start again from and to put back what a relay has lost.

A message repeats its author's last one and adds to it, until it is full. So a lost message does no
harm, and only the few that no other contains need keeping.
"""

from collections.abc import Iterable
from typing import NamedTuple

from scout.errors import MalformedError
from scout.online import statements
from scout.online.statements import Statement

SEAT_BYTES = 600_000  # what is kept of one author at one table
# Anyone with the link may speak, though without a seat only to ask for one.
STRANGER_BYTES = 5000
MAX_STRANGERS = 50
_ENVELOPE_BYTES = 500  # counted for each message
REPEAT_BYTES = 600  # more would be less to store, and more to download


class Message(NamedTuple):
    """A message whose signature has been checked."""

    author: str
    text: str
    event: str  # as it travels, encrypted and signed


class TooMuchError(MalformedError):
    """Its author has said more than is kept."""


class _Page(NamedTuple):
    message: Message
    lines: dict[str, None]  # a set that keeps its order


class MessageLog:
    def __init__(self) -> None:
        self._pages: dict[str, list[_Page]] = {}
        self._heard: dict[str, set[str]] = {}

    def messages(self, authors: Iterable[str] | None = None) -> list[Message]:
        chosen = self._pages if authors is None else authors
        return [page.message for author in chosen for page in self._pages.get(author, [])]

    def add(self, message: Message, seated: set[str]) -> list[Statement]:
        """What is new in it. One that is malformed or past a limit is refused whole."""
        lines = dict.fromkeys(statements.read(message.text))
        pages = self._pages.get(message.author, [])
        if any(lines.keys() <= page.lines.keys() for page in pages):
            return []
        heard = self._heard.get(message.author, set())
        news = [line for line in lines if line not in heard]
        said = [statements.parse(line) for line in news]
        pages = [page for page in pages if not page.lines.keys() <= lines.keys()]
        pages.append(_Page(message, lines))
        size = sum(len(page.message.text.encode()) + _ENVELOPE_BYTES for page in pages)
        strangers = self._pages.keys() - seated - {message.author}
        crowded = message.author not in seated and len(strangers) >= MAX_STRANGERS
        if crowded or size > (SEAT_BYTES if message.author in seated else STRANGER_BYTES):
            raise TooMuchError("too much has been said")
        self._pages[message.author] = pages
        self._heard[message.author] = heard.union(news)
        return said

    def compose(self, author: str, said: list[Statement], version: int) -> list[str]:
        """The text of the author's next message, or of several if one cannot hold it all."""
        pages = self._pages.get(author)
        news = [str(each) for each in said]
        repeated = statements.write([*pages[-1].lines, *news] if pages else news, version)
        if len(repeated.encode()) <= REPEAT_BYTES:
            return [repeated]
        parts: list[list[str]] = [[]]
        for line in news:
            if len(statements.write([*parts[-1], line]).encode()) > statements.SENT_BYTES:
                parts.append([])
            parts[-1].append(line)
        return [statements.write(part, version) for part in parts]
