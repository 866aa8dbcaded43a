import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[1]
SHARED = PROJECT.parent / "shared"
CLIP = "motion/clips/precog/s01_seq1.csv.gz"
COMMAND = [sys.executable, "-m", "evenhand"]


def need(present, reason, *, whole_file=False):
    """Skip without something that a test needs, except in CI, where nothing may skip."""
    if not present and os.environ.get("CI"):
        pytest.fail(reason)
    if not present:
        pytest.skip(reason, allow_module_level=whole_file)


def shared(name):
    need((SHARED / name).exists(), f"needs ../shared/{name}")
    return SHARED / name


def soon(condition, seconds=20):
    """Wait for it, and fail if it does not come."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.01)
    return result


def run(*arguments):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)


def refusal(*arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    (message,) = (line for line in done.stderr.splitlines() if not line.endswith("..."))  # not progress
    return message
