"""Who is at the table now, from signals that nobody stores.

Each person says when they arrive and when they go. A phone can also vanish without a word, so those
who are here take turns to say that they still are. That costs the same however many they are.
"""

from collections.abc import Callable
from typing import Literal

Why = Literal["asking", "answering", "still"]

TURN_SECONDS = 35.0  # between two people's saying that they are still here
ANSWER_SECONDS = 4.0  # after which silence counts as absence


class Presence:
    def __init__(self, me: str, say_here: Callable[[Why], None]) -> None:
        self._me, self._say_here = me, say_here
        self.others: set[str] = set()
        self._asked: float | None = None
        self._unanswered: set[str] = set()
        self._last: tuple[str, float] = ("", 0.0)  # whose turn it last was, and when
        self._gone: dict[str, float] = {}

    def ask(self, now: float) -> None:
        """Everyone who is here answers."""
        self._asked, self._unanswered, self._last = now, set(self.others), ("", now)
        self._say_here("asking")

    def known(self, now: float) -> bool:
        """Whether everyone has had time to answer."""
        return self._asked is not None and now - self._asked >= ANSWER_SECONDS

    def stale(self, now: float) -> bool:
        """Whether the list is too old to trust. A device that is away cannot tell who has left."""
        return self._asked is None or now - self._asked > 2 * ANSWER_SECONDS

    def answered(self, key: str, now: float) -> bool:
        """Whether they are here. Someone who still has time to answer is taken to be."""
        return key in self.others and not (self.known(now) and key in self._unanswered)

    def away_for(self, key: str, now: float) -> float:
        """In seconds. Someone who has not been seen at all has been away for ever."""
        if key == self._me or key in self.others:
            return 0.0
        return now - self._gone.get(key, float("-inf"))

    def heard(self, key: str, why: Why, now: float) -> None:
        if why == "asking":
            self._say_here("answering")
            self._last = "", now
        elif why == "still":
            self._last = key, now
        if key != self._me:
            self.others.add(key)
            self._unanswered.discard(key)

    def left(self, key: str, now: float) -> None:
        if key == self._me:  # on another device, so the others must hear that this one is here
            self._say_here("answering")
        elif key in self.others:
            self.others.remove(key)
            self._gone[key] = now

    def tick(self, now: float, seated: bool) -> None:
        """Someone with no seat only listens."""
        if self.known(now):
            for key in self._unanswered:
                self.left(key, now)
            self._unanswered = set()
        last, since = self._last
        turns = self.others | {self._me} if seated else self.others
        # Someone who seems to be alone may have missed a signal, so they speak too, though seldom.
        if not turns or now - since < TURN_SECONDS * (1 if self.others else 3):
            return
        due = min(turns, key=lambda key: (key <= last, key))
        if due == self._me:
            self._last = due, now
            self._say_here("still")
        elif now - since >= TURN_SECONDS + ANSWER_SECONDS:
            self._last = due, now - TURN_SECONDS
            self.left(due, now)
