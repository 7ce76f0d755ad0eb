"""A record packed small, in characters that are safe in a URL."""

import base64
import re
import zlib

from scout.record import MAX_BYTES, Cause, RecordError, read, write
from scout.session import Session


def pack(session: Session) -> str:
    packed = zlib.compress(write(session).encode())
    # Zeros make the text end in "A". Chat apps leave a last "=", "-" or "_" out of a link.
    return base64.urlsafe_b64encode(packed + bytes(3 - len(packed) % 3)).decode()


def unpack(text: str) -> Session:
    """Ignores spaces, line breaks and words after the link. Raises only `RecordError`."""
    if len(text) > MAX_BYTES:
        raise RecordError(Cause.TOO_BIG)
    code = re.sub(r"[^\w-]", "", text, flags=re.ASCII)
    stream = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(code[: len(code) // 4 * 4])
        record = stream.decompress(packed, MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise RecordError(Cause.BAD_LINK) from None
    if len(record) > MAX_BYTES:
        raise RecordError(Cause.TOO_BIG)
    if not stream.eof:  # only the end holds the checksum
        raise RecordError(Cause.BAD_LINK)
    return read(record.decode(errors="replace"))
