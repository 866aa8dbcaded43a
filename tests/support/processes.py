"""Evenhand's servers as processes of their own, on loopback."""

import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from evenhand.opponents import compile_all

COMMAND = (sys.executable, "-m", "evenhand")
FAST_COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("fast_command.py")))


@contextmanager
def launched(
    *arguments: object, command: Sequence[str] = COMMAND
) -> Iterator[tuple["subprocess.Popen[str]", str]]:
    """Yields the process, and the first address that it prints. It is killed at the end."""
    if command in (COMMAND, FAST_COMMAND) and arguments[:1] == ("play",):
        compile_all()  # Into the cache. The game prints its address before it has compiled.
    line = [*command, *map(str, arguments), "--no-browser"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield (
                process,
                next(
                    found[0] for text in process.stdout or () if (found := re.search(r"https?://\S+", text))
                ),
            )
        finally:
            process.kill()


def socket_at(address: str, page: str = "") -> str:
    return f"ws{address.removeprefix('http').rstrip('/')}/_socket?page={page}"
