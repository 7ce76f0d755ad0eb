"""Playing a match's games in several processes.

The standard library's pools can neither take a lambda nor stop in the middle of a game, and they
run the caller's script again in every process.
"""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

from scout.arena import children
from scout.arena.children import Child
from scout.arena.contestant import EntrantError
from scout.arena.lineup import HASTE, PATIENCE, Lineup, Match, Played
from scout.errors import ScoutError

_SERVE = "import sys; sys.path[:] = sys.argv[1:]; from scout.arena.workers import serve; serve()"
_AHEAD = 8  # games for each worker that may wait on a slow one; it bounds the memory
_ONE_JOB = "Play with jobs=1 (--jobs 1)"


def play(match: Match, jobs: int, take: Callable[[int, Played], None]) -> None:
    """Hands each game to `take`, in order. However it ends, no process is left."""
    packed = pickle.dumps(_pack(match))
    workers: list[Child] = []
    idle: SimpleQueue[tuple[Child, bytes]] = SimpleQueue()

    def play_one(number: int) -> Played:
        worker, greeting = idle.get()
        try:
            worker.send(greeting + pickle.dumps(number))
            return _answer(worker)
        finally:
            idle.put((worker, b""))

    threads = ThreadPoolExecutor(jobs)
    try:
        for _ in range(jobs):
            workers.append(Child([sys.executable, "-c", _SERVE, *sys.path]))
            idle.put((workers[-1], packed))
        pending: deque[Future[Played]] = deque()
        for number in range(match.games):
            for ahead in range(number + len(pending), min(number + jobs * _AHEAD, match.games)):
                pending.append(threads.submit(play_one, ahead))
            take(number, pending.popleft().result())
        for _ in workers:
            worker, greeting = idle.get()
            worker.send(greeting + pickle.dumps(None))
        children.wait(workers, PATIENCE + HASTE)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        children.stop(workers, 2 * HASTE)


def _pack(match: Match) -> bytes:
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(match))
    except Exception as error:
        raise EntrantError(
            f"a bot cannot be copied to other processes: {error}. {_ONE_JOB}."
        ) from error


def _answer(worker: Child) -> Played:
    try:
        answer: Played | ScoutError = pickle.load(worker.output)
    except (EOFError, ValueError, pickle.UnpicklingError):
        raise EntrantError(
            f"a process died in the middle of a game. {_ONE_JOB} to see why."
        ) from None
    if isinstance(answer, ScoutError):
        raise answer
    return answer


def serve() -> None:
    """A worker's whole life. It is sent a match, the numbers of games, and at last None."""
    orders, answers = _take_pipes()
    try:
        lineup = Lineup(pickle.loads(pickle.load(orders)))
    except (EOFError, pickle.UnpicklingError):  # the arena has stopped already
        return
    except (ImportError, AttributeError) as error:
        _send(
            answers,
            EntrantError(f"a bot cannot be loaded in another process: {error}. {_ONE_JOB}."),
        )
        return
    numbers: SimpleQueue[int | None] = SimpleQueue()
    Thread(target=_listen, args=(orders, numbers, lineup), daemon=True).start()
    patience = HASTE
    try:
        while (number := numbers.get()) is not None:
            _send(answers, lineup.play(number))
        patience = PATIENCE
    except ScoutError as error:
        _send(answers, error)
    finally:
        lineup.close(patience)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Out of the bots' reach: what they print goes to standard error."""
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return orders, answers


def _send(answers: BinaryIO, answer: Played | ScoutError) -> None:
    with suppress(OSError):  # the arena has gone, as `_listen` will find
        pickle.dump(answer, answers)
        answers.flush()


def _listen(orders: BinaryIO, numbers: SimpleQueue[int | None], lineup: Lineup) -> None:
    """The end of the orders, even if the arena was killed, stops a game in the middle."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            numbers.put(pickle.load(orders))
    lineup.close(HASTE)
    os._exit(1)
