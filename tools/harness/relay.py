"""Real Nostr relays on 127.0.0.1. Tests and benchmarks use no other.

`python -m tools.harness.relay 7001` runs one until it is interrupted.
"""

import asyncio
import socket
import subprocess
import sys
from contextlib import suppress
from typing import Self

from tools.site.files import ROOT


class Relay:
    """rust-nostr's. It keeps its messages in memory, so stopping it makes it forget them."""

    module = __name__

    def __init__(self, port: int = 0) -> None:
        with socket.create_server(("127.0.0.1", port)) as free:
            self.port: int = free.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, per_minute: int = 100_000) -> Self:
        self.stop()
        # A process of its own, since only its end also ends its connections.
        command = [sys.executable, "-m", self.module, str(self.port), str(per_minute)]
        self._process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)
        if not (self._process.stdout and self._process.stdout.readline()):
            raise RuntimeError(f"No relay could start at {self.url}")
        return self

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_exception: object) -> None:
        self.stop()


class OtherRelay(Relay):
    """A second program, with other habits. It has no limit to the minute."""

    module = "tools.harness.other_relay"


async def serve(port: int, per_minute: int = 100_000) -> None:
    from nostr_sdk import LocalRelayBuilder, RateLimit

    limit = RateLimit(max_reqs=100, notes_per_minute=per_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print(f"A relay is at ws://127.0.0.1:{port}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(*map(int, sys.argv[1:])))
