"""Starting the controller or a study from the home page, as its usual command in another process."""

import re
import subprocess
import sys
import threading
from collections.abc import Iterable, Sequence

from evenhand._errors import InputError

_STOP_SECONDS = 10


class Launcher:
    """It runs one command at a time, which prints to our terminal."""

    def __init__(self) -> None:
        self.name = self.address = ""
        self._process: subprocess.Popen[str] | None = None
        self._starting = threading.Lock()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self, name: str, arguments: Sequence[str]) -> str:
        """Waits for the address of its page. If it fails instead, its last words are the error."""
        with self._starting:
            if self.running:
                raise InputError(f"{self.name} is running already. Stop it first.")
            command = [sys.executable, "-P", "-X", "utf8", "-m", "evenhand", *arguments]
            self.name, self._process = (
                name,
                subprocess.Popen(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    encoding="utf-8",
                ),
            )
            lines, line = self._process.stdout or iter(()), ""
            for line in lines:
                sys.stderr.write(line)
                if found := re.search(r" is at (http://\S+)", line):
                    threading.Thread(target=_pass_on, args=[lines], daemon=True).start()
                    self.address = found[1]
                    return self.address
            self._process.communicate()
        raise InputError(line.removeprefix("evenhand: ").strip() or f"{name} did not start.")

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            try:
                self._process.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                self._process.kill()


def _pass_on(lines: Iterable[str]) -> None:
    for line in lines:
        sys.stderr.write(line)
