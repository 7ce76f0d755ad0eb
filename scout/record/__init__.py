"""A whole game as text that people can read, paste and keep. See docs/formats.md."""

from scout.record.errors import MAX_BYTES, MAX_MOVES, Cause, RecordError
from scout.record.reader import read
from scout.record.text import decode
from scout.record.writer import VERSION, write

__all__ = ["MAX_BYTES", "MAX_MOVES", "VERSION", "Cause", "RecordError", "decode", "read", "write"]
