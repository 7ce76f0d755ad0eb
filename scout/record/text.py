"""The text that holds a record or a link, as a file or a paste hands it over."""

import re

from scout.errors import expect
from scout.record.errors import MAX_BYTES, Cause, RecordError

# Soft hyphens, and marks of width, direction and byte order.
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def decode(data: bytes) -> str:
    """A file's text. Raises `RecordError` if the file is too big, or is not UTF-8."""
    if len(expect(data, bytes, "a file")) > MAX_BYTES:
        raise RecordError(Cause.TOO_BIG)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise RecordError(Cause.NOT_UTF8) from None


def check_text(text: str) -> None:
    expect(text, str, "a record or a link")
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RecordError(Cause.TOO_BIG)
