"""The page's own OPRF under Node, and a quick imitation of it that hides nothing."""

import json
import subprocess
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager

from scout.online.digest import digest
from scout.online.oprf import Oprf
from tools.site.files import STATIC

_SERVE = """
import { createInterface } from "node:readline";
import { answer } from "./oprf.js";
for await (const line of createInterface({ input: process.stdin })) console.log(answer(line));
"""


@contextmanager
def real_oprf() -> Iterator[Oprf]:
    command, pipe = ["node", "--input-type=module", "--eval", _SERVE], subprocess.PIPE
    with subprocess.Popen(
        command, cwd=STATIC / "online", stdin=pipe, stdout=pipe, text=True
    ) as node:

        async def ask(line: str) -> str:
            assert node.stdin
            assert node.stdout
            print(line, file=node.stdin, flush=True)
            return node.stdout.readline()

        yield Oprf(ask)


async def toy_answer(line: str) -> str:
    """The same calls and sizes, with addition where the real one multiplies on a curve."""
    match json.loads(line):
        case "publicKeys", seeds:
            found = [_public_key(seed) for seed in seeds]
        case "blind", inputs:
            found = _blinded(inputs)
        case "evaluate", seed, batches:
            found = [_evaluated(seed, batch) for batch in batches]
        case "outputs", seed, texts:
            found = [digest(_point(_number(text) + _number(seed))) for text in texts]
        case "finalize", key, inputs, answer:
            points = answer.split()[1:]
            proven = answer == _proven(key, _blinded(inputs), points)
            pairs = zip(points, inputs, strict=True) if proven else ()
            found = [digest(_point(_value(point) - _number(r))) for point, (_, r) in pairs]
    return json.dumps(found)


def _public_key(seed: str) -> str:
    return _point(_number("public", seed))


def _blinded(inputs: list[list[str]]) -> list[str]:
    return [_point(_number(text) + _number(randomness)) for text, randomness in inputs]


def _evaluated(seed: str, batch: list[str]) -> str:
    points = [_point(_value(point) + _number(seed)) for point in batch]
    return _proven(_public_key(seed), batch, points)


def _proven(key: str, blinded: list[str], points: list[str]) -> str:
    return " ".join([2 * _point(_number(key, blinded, points)), *points])


def _number(*parts: object) -> int:
    return int(digest(*parts, size=32), 16)


def _point(number: int) -> str:
    return b64encode((number % 2**256).to_bytes(32)).decode()[:-1]


def _value(point: str) -> int:
    return int.from_bytes(b64decode(point + "="))
