"""However a match ends, its bots see the end of their input, and no process is left."""

import shlex
import signal
import subprocess
import sys

import pytest

# It starts a helper, and neither ever leaves. Both hold the arena's standard error open.
STUBBORN = """import json, subprocess, sys, time
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
for line in sys.stdin:
    print("asked", file=sys.stderr, flush=True)
time.sleep(600)"""
TIDY = """import json, sys, time
for line in sys.stdin:
    print(json.dumps({"flip": False, "move": (json.loads(line)["legal"] or [0])[0]}), flush=True)
time.sleep(0.7)
print("saved", file=sys.stderr)"""


def arena(code, jobs):
    bot = "mine=" + shlex.join([sys.executable, "-c", code])
    command = [sys.executable, "-m", "scout", "arena", bot, "easy", "--games=4", f"--jobs={jobs}"]
    return subprocess.Popen([*command, "--timeout=600"], stderr=subprocess.PIPE)


@pytest.mark.parametrize(
    ("jobs", "sent", "status"),
    [(1, "SIGINT", 130), (2, "SIGINT", 130), (1, "SIGTERM", 130), (2, "SIGKILL", -9)],
)
def test_a_signal_leaves_no_process(jobs, sent, status):
    process = arena(STUBBORN, jobs)
    assert any(b"asked" in line for line in process.stderr)
    process.send_signal(signal.Signals[sent])
    _, said = process.communicate(timeout=60)  # it returns once the last holder has gone
    assert process.returncode == status
    assert b"Traceback" not in said


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_program_has_time_to_save_its_work(jobs):
    process = arena(TIDY, jobs)
    assert b"saved" in process.communicate(timeout=60)[1]
    assert process.returncode == 0
