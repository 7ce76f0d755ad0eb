"""A real Nostr relay on 127.0.0.1. Tests and benchmarks use no other.

`python -m tools.harness.relay 7001` runs one until it is interrupted.
"""

import asyncio
import socket
import sys
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from typing import Any, Self

from nostr_sdk import LocalRelay, LocalRelayBuilder, RateLimit


class Relay:
    """It keeps its messages in memory, so stopping it makes it forget them."""

    def __init__(self, port: int = 0) -> None:
        with socket.create_server(("127.0.0.1", port)) as free:
            self.port: int = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._running: LocalRelay | None = None

    def start(self, per_minute: int = 100_000, per_answer: int = 500) -> Self:
        self.stop()
        builder = LocalRelayBuilder().addr("127.0.0.1").port(self.port)
        builder = builder.rate_limit(RateLimit(max_reqs=100, notes_per_minute=per_minute))
        self._running = builder.default_filter_limit(per_answer).build()
        _wait(self._running.run())
        return self

    def stop(self) -> None:
        if self._running:
            self._running.shutdown()
            self._running = None
            while _listening(self.port):
                Event().wait(0.01)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_exception: object) -> None:
        self.stop()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _wait(work: Coroutine[Any, Any, None]) -> None:
    # In a thread of its own, as Playwright keeps an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, work).result()


if __name__ == "__main__":
    with Relay(int(sys.argv[1])) as relay, suppress(KeyboardInterrupt):
        print(f"A relay is at {relay.url}")
        Event().wait()
