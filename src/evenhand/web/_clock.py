"""The 60 Hz clock."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

from evenhand.engine._names import FRAMES_PER_SECOND

FRAME_SECONDS = 1 / FRAMES_PER_SECOND
_MAX_CATCH_UP = 0.25  # seconds. After a longer stall, such as sleep, the fight goes on from where it was.


class Clock:
    def __init__(self) -> None:
        self._hurried = asyncio.Event()

    def hurry(self) -> None:
        """Play the coming frame now, so that a motion need not wait for it. Later frames keep their times."""
        self._hurried.set()

    async def frames(self) -> AsyncIterator[float]:
        """Yield for each frame how late it is. Lateness is made up, so the clock does not drift."""
        due = time.perf_counter()
        while True:
            await asyncio.sleep(max(due - time.perf_counter(), 0))  # Never more than one frame ahead.
            due += FRAME_SECONDS
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(due - time.perf_counter()):
                    await self._hurried.wait()
            self._hurried.clear()
            late = time.perf_counter() - due
            if late > _MAX_CATCH_UP:
                due += late
            yield late
