"""Times the bots' answers. Pyodide runs this file alone, and is sent the package with the work."""

import json
import pickle
import sys
import time
from base64 import b64decode
from importlib import import_module
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

if TYPE_CHECKING:
    from scout.coach.decisions import Decided

Timed = list[tuple[float, str]]  # seconds, and the answer


def _cpu_seconds() -> float:
    """Unlike the clock, it does not depend on what else the machine is doing."""
    if sys.platform != "emscripten":
        return time.process_time()
    used = import_module("js").process.cpuUsage()  # Node's
    return float(used.user + used.system) / 1e6


def think(task: str, decisions: "list[Decided]") -> Timed:
    """`task` is a level, "hint", "advise", "explain" or "review"."""
    from scout.analysis.advice import advise, advise_flip
    from scout.analysis.board import Board
    from scout.bots import choose_flip, choose_move
    from scout.levels import LEVELS
    from scout.review import explain, flip_hint, hint, judge

    level = next((level for level in LEVELS if level == task), None)
    timed = []
    for view, played in decisions:
        began = _cpu_seconds()
        answer: object
        if level:
            answer = (choose_flip if isinstance(played, bool) else choose_move)(level, view, 1)
        elif task == "hint":
            answer = (flip_hint if isinstance(played, bool) else hint)(view)
        elif task == "advise":
            board = Board.of(view)
            answer = advise_flip(board) if isinstance(played, bool) else advise(board, True)
        elif task == "explain":
            answer = explain(view, not played if isinstance(played, bool) else hint(view), played)
        else:
            answer = judge(view, played)
        timed.append((_cpu_seconds() - began, repr(answer)))
    return timed


def main(request: str) -> str:
    package, work = map(b64decode, json.loads(request))
    ZipFile(BytesIO(package)).extractall("/sent")
    sys.path.insert(0, "/sent")
    return json.dumps([think(*job) for job in pickle.loads(work)])
