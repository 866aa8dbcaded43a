"""Saving beside the game, in order, and trying again while the disk refuses. It outlasts its page."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import ClassVar

from evenhand._errors import StoreError

_RETRY_SECONDS = 3
_Job = Callable[[], None]
_Complaint = Callable[[StoreError], None]


class Saver:
    _at_work: ClassVar[set["asyncio.Task[None]"]] = set()  # The event loop keeps only a weak reference.

    def __init__(self) -> None:
        self._waiting: deque[tuple[_Job, _Complaint, _Job]] = deque()
        self._worker: asyncio.Task[None] | None = None

    def add(self, save: _Job, on_error: _Complaint, then: _Job = lambda: None) -> None:
        """A failure is reported once, however long it lasts."""
        self._waiting.append((save, on_error, then))
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._work())
            self._at_work.add(self._worker)
            self._worker.add_done_callback(self._at_work.discard)

    async def caught_up(self) -> None:
        if self._worker:
            await asyncio.wait([self._worker])

    def give_up(self) -> None:
        self._waiting.clear()
        if self._worker:
            self._worker.cancel()

    async def _work(self) -> None:
        while self._waiting:
            (save, on_error, then), reported = self._waiting.popleft(), False
            while error := await _try(save):
                if not reported:
                    on_error(error)
                reported = True
                await asyncio.sleep(_RETRY_SECONDS)
            then()


async def _try(save: _Job) -> StoreError | None:
    try:
        await asyncio.to_thread(save)
    except StoreError as error:
        return error
    return None
