"""Saving rounds beside the game, and trying again while the disk refuses."""

import asyncio
from collections.abc import Callable

from evenhand._errors import StoreError
from evenhand.store._rows import Session
from evenhand.store._store import Store

_RETRY_SECONDS = 3


class Saver:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: asyncio.Queue[Session] = asyncio.Queue()

    def add(self, session: Session) -> None:
        self._waiting.put_nowait(session)

    async def run(self, on_saved: Callable[[Session], None], on_error: Callable[[StoreError], None]) -> None:
        """Until cancelled. A failure is reported once, however long it lasts."""
        while True:
            session, reported = await self._waiting.get(), False
            while error := await self._try(session):
                if not reported:
                    on_error(error)
                reported = True
                await asyncio.sleep(_RETRY_SECONDS)
            on_saved(session)

    async def _try(self, session: Session) -> StoreError | None:
        try:
            await asyncio.to_thread(self._store.save, session)
        except StoreError as error:
            return error
        return None
