"""Ending a command in good order, however it is told to end."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Ctrl+Z is among them, since a suspended program would leave its keys down. Each system has only some.
_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP", "SIGBREAK")


@contextmanager
def ending_by(stop: Callable[[], object]) -> Iterator[None]:
    numbers = [getattr(signal, name) for name in _ENDINGS if hasattr(signal, name)]
    before = {number: signal.signal(number, lambda *_: stop()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
