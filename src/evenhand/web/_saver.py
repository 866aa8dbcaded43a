"""Saving beside the game, in order, and trying again while the disk refuses."""

import asyncio
from collections.abc import Callable

from evenhand._errors import StoreError

_RETRY_SECONDS = 3
_Job = Callable[[], None]


class Saver:
    def __init__(self) -> None:
        self._waiting: asyncio.Queue[tuple[_Job, _Job]] = asyncio.Queue()

    def add(self, save: _Job, then: _Job = lambda: None) -> None:
        self._waiting.put_nowait((save, then))

    async def run(self, on_error: Callable[[StoreError], None]) -> None:
        """Until cancelled. A failure is reported once, however long it lasts."""
        while True:
            (save, then), reported = await self._waiting.get(), False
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
