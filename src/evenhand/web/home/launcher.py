"""Starting the controller or a study from the home page, as its usual command in another process."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from evenhand.common import FILE_VARIABLE, LANGUAGE_VARIABLE, InputError, LaunchStatus, read_launch, tr

_STOP_SECONDS = 10
_POLL_SECONDS = 0.05


class Launcher:
    """It runs one command at a time, which prints to our terminal."""

    def __init__(self) -> None:
        self.name = self.address = ""
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self, name: str, arguments: Sequence[str], language: str) -> str:
        """Waits for the address of its page."""
        with self._starting, tempfile.TemporaryDirectory() as folder:
            if self.running:
                raise InputError(tr("{name} is running already. Stop it first.", name=self.name))
            file, command = Path(folder) / "status", [sys.executable, "-P", "-m", "evenhand", *arguments]
            variables = {**os.environ, FILE_VARIABLE: str(file), LANGUAGE_VARIABLE: language}
            self.name, self._process = (
                name,
                subprocess.Popen(command, stdin=subprocess.DEVNULL, env=variables),
            )
            while self.running and not ((status := read_launch(file)) and status.address):
                time.sleep(_POLL_SECONDS)
            self.address, error = read_launch(file) or LaunchStatus()
        if not self.address:
            raise InputError(error or tr("{name} did not start.", name=name))
        return self.address

    def stop(self) -> None:
        if self._process:
            self._process.terminate()
            try:
                self._process.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                self._process.kill()
                self._process.wait()
