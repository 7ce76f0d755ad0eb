"""How often something may be done: a few times at once, and then at a steady rate."""


class Allowance:
    def __init__(self, at_once: int, seconds_each: float) -> None:
        self._at_once, self._each = at_once, seconds_each
        self._all_back_at = float("-inf")

    def take(self, now: float) -> bool:
        then = max(self._all_back_at, now) + self._each
        allowed = then - now <= (self._at_once + 0.001) * self._each  # sums of floats drift
        if allowed:
            self._all_back_at = then
        return allowed
