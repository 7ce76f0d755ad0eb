"""How far a channel has been read, so that a relay can be asked for the rest alone.

No clock is trusted. An author's events are compared with that author's earlier ones, and anybody's
are asked for in the stretches of time in which none has been seen.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from web.online.relays.events import NostrEvent
from web.online.relays.socket import Filter

MOST_SPANS = 3
MOST_AUTHORS = 16
YOUNG_SIZE = 6000  # characters, which is about nine short events


@dataclass
class Bookmark:
    authors: list[str] = field(default_factory=list)  # who was asked for; empty for anyone
    latest: dict[str, int] = field(default_factory=dict)  # by signer
    spans: list[tuple[int, int]] = field(default_factory=list)  # in order; they hold every event
    size: int = 0  # of the events that have been read

    @property
    def young(self) -> bool:
        """Whether the channel is so new that people may still be arriving, and is cheap to read."""
        return not self.authors and self.size <= YOUNG_SIZE

    def add(self, events: Iterable[NostrEvent]) -> None:
        for event in sorted(events, key=lambda each: each.time):
            if event.time > self.latest.get(event.signer, -1):
                self.latest[event.signer] = event.time
                self.size += len(event.json)
            if not any(first <= event.time <= last for first, last in self.spans):
                self.spans = _joined(sorted([*self.spans, (event.time, event.time)]))
        by_time = sorted(self.latest.items(), key=lambda each: each[1])
        self.latest = dict(by_time[-max(MOST_AUTHORS, len(self.authors)) :])

    def unread(self, wanted: Filter, spans: list[tuple[int, int]]) -> list[Filter]:
        """`wanted`, narrowed to what is outside `spans` or is later than its author's last."""
        anyone = wanted | {"authors": self.authors} if self.authors else wanted
        if not spans:
            return [anyone]
        gaps: list[Filter] = [{"since": spans[-1][1] + 1}, {"until": max(spans[0][0] - 1, 1)}]
        gaps += [
            {"since": last + 1, "until": first - 1}
            for (_, last), (first, _) in pairwise(spans)
            if first - last > 1
        ]
        return [anyone | gap for gap in gaps] + [
            wanted | {"authors": [author], "since": self.latest.get(author, 0) + 1}
            for author in self.authors or self.latest
            if self.latest.get(author, 0) < spans[-1][1]
        ]


def _joined(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Join the two nearest spans, if there are too many."""
    if len(spans) > MOST_SPANS:
        at = min(range(len(spans) - 1), key=lambda at: spans[at + 1][0] - spans[at][1])
        spans[at : at + 2] = [(spans[at][0], spans[at + 1][1])]
    return spans
