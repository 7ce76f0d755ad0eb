"""Small facts that pile up, such as the deals that have been seen. They go into a backup."""

import json
from typing import Any

from web.saves.storage import Storage

PREFIX = "ledger:"

Ledger = dict[str, Any]  # its values are as stored, so a reader must check them


def parse(text: str | None) -> Ledger:
    try:
        data = json.loads(text or "{}")
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def dump(ledger: Ledger) -> str:
    return json.dumps(ledger, separators=(",", ":"))


def read(storage: Storage, name: str) -> Ledger:
    return parse(storage.get(PREFIX + name))


def enter(storage: Storage, name: str, entries: Ledger) -> None:
    ledger = read(storage, name)
    if ledger | entries != ledger:
        storage.set(PREFIX + name, dump(ledger | entries))
