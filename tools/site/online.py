"""The servers that online tables use, and the libraries that reach them."""

import os
import re

# General-purpose relays that other projects list too. Nothing here ever contacts them.
# A page reads most from the first two that work.
DEFAULT_RELAYS = (
    "wss://nos.lol",
    "wss://nostr.oxtr.dev",
    "wss://nostr.data.haus",
    "wss://nostr.sathoarder.com",
    "wss://nostr-01.yakihonne.com",
    "wss://nostr.mom",
    "wss://relay.nostr.net",
    "wss://relay.primal.net",  # it is said to forget within four days
)
DEFAULT_NTFY = "https://ntfy.sh"
BUNDLED = ("nostr-tools", "@noble/ciphers", "@noble/curves", "@noble/hashes", "@scure/base", "uqr")

# Nothing that could end a source in the policy, or the attribute that holds it.
_HOST = r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\d{1,5})?"
_RELAY = re.compile(rf"(?ai)wss?://{_HOST}(/[\w.~/-]*)?")
_NTFY = re.compile(rf"(?ai)https?://{_HOST}")  # ntfy cannot be served under a path


def relays() -> tuple[str, ...]:
    """Those in SCOUT_RELAYS, if it is set, and no others."""
    setting = os.environ.get("SCOUT_RELAYS")
    if setting is None:
        return DEFAULT_RELAYS
    named = setting.replace(",", " ").split() or [setting]
    for url in named:
        if not _RELAY.fullmatch(url):
            raise SystemExit(f"SCOUT_RELAYS: {url!r} is not an address such as wss://relay.example")
    return tuple(dict.fromkeys(url.rstrip("/") for url in named))


def ntfy() -> str:
    """The server in SCOUT_NTFY, if it is set. Set to nothing, there is none."""
    url = os.environ.get("SCOUT_NTFY", DEFAULT_NTFY).strip().rstrip("/")
    if url and not _NTFY.fullmatch(url):
        raise SystemExit(f"SCOUT_NTFY: {url!r} is not an address such as https://ntfy.example")
    return url
