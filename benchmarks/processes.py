"""A benchmark's own records, and a process's memory."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def scratch_home() -> Iterator[Path]:
    """No benchmark touches the records of whoever runs it."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EVENHAND_HOME"] = folder
        yield Path(folder)


def megabytes(pid: int) -> float:
    """Linux only."""
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
