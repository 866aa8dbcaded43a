"""Running the `evenhand` command."""

import subprocess

from tests.support.processes import COMMAND


def run(*arguments):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)


def refusal(*arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    (message,) = (line for line in done.stderr.splitlines() if not line.endswith("..."))  # not progress
    return message
