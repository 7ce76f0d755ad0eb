"""The one hash behind ids, commitments and derived secrets."""

from hashlib import blake2s

ID = "[0-9a-f]{24}"  # what `digest` gives, as a pattern


def digest(*parts: object, size: int = 12) -> str:
    return blake2s("\n".join(map(str, parts)).encode(), digest_size=size).hexdigest()
