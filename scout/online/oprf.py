"""RFC 9497's verifiable oblivious pseudorandom function, which `@noble/curves` provides.

Its owner's key turns any input into an output. Somebody else can have an input turned without the
owner's learning it: they blind it, the owner evaluates that, and they finalize the answer.
"""

import json
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple


class Input(NamedTuple):
    text: str
    randomness: str  # 48 bytes in hex, from which its blind is made


class Oprf:
    """Each call is one line of JSON to `web/static/online/oprf.js`, which runs off the page."""

    def __init__(self, ask: Callable[[str], Awaitable[str]]) -> None:
        self._ask = ask

    async def public_keys(self, seeds: list[str]) -> list[str]:
        return await self._call("publicKeys", seeds)

    async def blind(self, inputs: list[Input]) -> list[str]:
        return await self._call("blind", inputs)

    async def evaluate(self, seed: str, batches: list[list[str]]) -> list[str]:
        """An answer with its proof for each batch. Nothing if a blinded input is malformed."""
        return await self._call("evaluate", seed, batches)

    async def finalize(self, public_key: str, inputs: list[Input], answer: str) -> list[str]:
        """The outputs. Nothing unless the answer is to these inputs, from that key's owner."""
        return await self._call("finalize", public_key, inputs, answer)

    async def outputs(self, seed: str, texts: list[str]) -> list[str]:
        """As the key's owner can work them out alone."""
        return await self._call("outputs", seed, texts)

    async def _call(self, *call: Any) -> list[str]:
        return list(json.loads(await self._ask(json.dumps(call))))
