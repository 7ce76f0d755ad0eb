"""The one hash behind ids, commitments and derived secrets."""

from hashlib import blake2s

ID = "[0-9a-f]{24}"  # what `digest` gives, as a pattern


def digest(*parts: object, size: int = 12) -> str:
    text = "\n".join(map(str, parts))
    return blake2s(text.encode(errors="surrogatepass"), digest_size=size).hexdigest()
