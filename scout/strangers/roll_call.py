"""Who is waiting for a live game: those who answer when they are asked.

Nothing is stored, and no two clocks are compared. An offer is listed only if its call names our
voice, so neither one whose owner has gone nor a flood that does not listen can get on the list.
"""

from scout.strangers.allowance import Allowance
from scout.strangers.notices import MOST_HEARD, Announcement, Offer, Posting

ASK_SECONDS = (2.0, 4.0, 8.0, 16.0, 30.0)  # between asking; the last repeats
LAPSE_SECONDS = 75.0  # after which someone who has not answered is off the list
MOST_LISTED = 100
CALLS_AT_ONCE, SECONDS_A_CALL = 6, 8.0


class RollCall:
    def __init__(self, voice: str) -> None:
        self.voice = voice
        self._offer: Offer | None = None
        self._listed: dict[Offer, float] = {}  # with when each last answered, the longest first
        self._heard: dict[str, None] = {}  # the latest last
        # Those who have answered us; a flood cannot push them out.
        self._heard_by: dict[str, None] = {}
        self._calls = Allowance(CALLS_AT_ONCE, SECONDS_A_CALL)
        self._asked, self._ask_at, self._owes_answer = 0, float("-inf"), False

    def listed(self, now: float) -> list[Offer]:
        self._listed = {each: at for each, at in self._listed.items() if now - at < LAPSE_SECONDS}
        return list(self._listed)

    def offer(self, offer: Offer | None) -> None:
        if offer and offer != self._offer:
            self.ask_soon()
        self._offer = offer

    def ask_soon(self) -> None:
        self._asked, self._ask_at = 0, float("-inf")

    def hear(self, notice: Posting, now: float) -> None:
        call, offer = notice.call, notice.offer
        if not call or call.voice == self.voice:
            return
        fresh = self.voice in call.heard
        _remember(self._heard_by if fresh else self._heard, call.voice)
        self._owes_answer |= call.asking and self._offer is not None
        if offer and not fresh:
            self._ask_at = float("-inf")  # its owner has yet to hear of us
        elif offer and (offer in self._listed or len(self.listed(now)) < MOST_LISTED):
            self._listed[offer] = now

    def withdraw(self, lock: str) -> None:
        self._listed = {each: at for each, at in self._listed.items() if each.lock != lock}

    def due(self, now: float) -> Posting | None:
        """What to say now, if anything."""
        asking = now >= self._ask_at
        if not ((asking or self._owes_answer) and self._calls.take(now)):
            return None
        if asking:
            self._ask_at = now + ASK_SECONDS[min(self._asked, len(ASK_SECONDS) - 1)]
            self._asked += 1
        self._owes_answer = False
        known = list(self._heard_by)[-MOST_HEARD // 3 :]
        heard = tuple(dict.fromkeys([*known, *reversed(self._heard)]))[:MOST_HEARD]
        return Posting(Announcement(asking, self.voice, heard), self._offer)


def _remember(voices: dict[str, None], voice: str) -> None:
    voices.pop(voice, None)
    voices[voice] = None
    if len(voices) > MOST_HEARD:
        del voices[next(iter(voices))]
