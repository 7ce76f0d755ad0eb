"""JSON whose numbers are safe to use as times and counts."""

import json
from typing import Any

_LARGEST = 10**12  # as seconds since 1970, thirty thousand years


def loads(text: str | None) -> Any:
    """Raises only ValueError, also for NaN, and for a number that arithmetic would overflow on."""
    try:
        return json.loads(text or "", parse_int=_whole, parse_float=_real, parse_constant=_real)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _real(text: str) -> float:
    if not abs(number := float(text)) < _LARGEST:
        raise ValueError("a number is out of range")
    return number


def _whole(text: str) -> int:
    return int(_real(text))
