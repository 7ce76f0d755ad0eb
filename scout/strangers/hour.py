"""The one hour in the week at which everyone is asked to come. It is fixed in UTC."""

from datetime import UTC, datetime

HOUR, WEEK = 60 * 60, 7 * 24 * 60 * 60
_ONE_START = int(datetime(2027, 1, 3, 19, tzinfo=UTC).timestamp())  # a Sunday


def start(now: int) -> int:
    """Of the hour that is running, or else of the next. In seconds since 1970."""
    since = (now - _ONE_START) % WEEK
    return now - since + (WEEK if since >= HOUR else 0)
