"""Times the bots' answers. Pyodide runs this file alone, and is sent the package with the work."""

import json
import pickle
import sys
import time
from base64 import b64decode
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

if TYPE_CHECKING:
    from scout.coach.decisions import Decided

Timed = list[tuple[float, str]]  # seconds, and the answer


def think(task: str, decisions: "list[Decided]") -> Timed:
    """`task` is a level, "hint" or "review"."""
    from scout.bots import choose_flip, choose_move
    from scout.levels import LEVELS
    from scout.review import flip_hint, hint, judge

    level = next((level for level in LEVELS if level == task), None)
    timed = []
    for view, played in decisions:
        began = time.perf_counter()
        answer: object
        if level:
            answer = (choose_flip if isinstance(played, bool) else choose_move)(level, view, 1)
        elif task == "hint":
            answer = (flip_hint if isinstance(played, bool) else hint)(view)
        else:
            answer = judge(view, played)
        timed.append((time.perf_counter() - began, repr(answer)))
    return timed


def main(request: str) -> str:
    package, work = map(b64decode, json.loads(request))
    ZipFile(BytesIO(package)).extractall("/sent")
    sys.path.insert(0, "/sent")
    return json.dumps([think(*job) for job in pickle.loads(work)])
