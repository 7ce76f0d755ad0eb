"""Starting processes, and stopping them with whatever they have started in turn."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import BufferedReader, RawIOBase
from time import monotonic
from typing import cast


class Child:
    """In a process group of its own: Ctrl-C reaches the arena alone, which ends it in order."""

    def __init__(self, command: Sequence[str]) -> None:
        self.process = subprocess.Popen(
            command,
            bufsize=0,  # a buffer could not be closed while a thread is stuck writing to it
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._input = cast(RawIOBase, self.process.stdin)
        self.output = BufferedReader(cast(RawIOBase, self.process.stdout))

    def send(self, data: bytes) -> None:
        """Says nothing if the child has gone: its output ends too, and that is where to look."""
        with suppress(OSError, ValueError):
            while data:
                data = data[self._input.write(data) :]

    def end_input(self) -> None:
        self._input.close()

    def kill(self) -> None:
        if sys.platform == "win32":
            tree = ["taskkill", "/F", "/T", "/PID", str(self.process.pid)]
            if self.process.poll() is None:
                subprocess.run(tree, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.output.raw.close()


def wait(children: Sequence[Child], seconds: float) -> None:
    deadline = monotonic() + seconds
    for child in children:
        with suppress(subprocess.TimeoutExpired):
            child.process.wait(max(0, deadline - monotonic()))


def stop(children: Sequence[Child], patience: float) -> None:
    """Ends their input, gives them this many seconds to leave, and kills what remains."""
    try:
        for child in children:
            child.end_input()
        wait(children, patience)
    finally:
        for child in children:
            child.kill()
