"""Messages on their way to the page."""

import asyncio
from collections.abc import Mapping

View = Mapping[str, object]


class Outbox:
    """Holds only the newest message of each type, so a page that stops reading costs nothing.

    Every message therefore gives a whole state, never a change.
    """

    def __init__(self) -> None:
        self._waiting: dict[str, View] = {}
        self._filled = asyncio.Event()

    def put(self, kind: str, view: View) -> None:
        self._waiting.pop(kind, None)
        self._waiting[kind] = view
        self._filled.set()

    async def take(self) -> View:
        while not self._waiting:
            self._filled.clear()
            await self._filled.wait()
        kind = next(iter(self._waiting))
        return {"type": kind, **self._waiting.pop(kind)}
