"""Messages on their way to the page."""

import asyncio
from collections.abc import Mapping

View = Mapping[str, object]

# Close codes of our own, which static/connection.js knows.
REFUSED = 4000  # The page shows the reason, and does not reconnect.
RELOAD = 4001
WAIT = 4002  # It shows the reason, and tries again.


class Outbox:
    """Holds only the newest message of each type, so a page that stops reading costs nothing.

    Every message therefore gives a whole state, never a change.
    """

    def __init__(self) -> None:
        self.farewell: tuple[int, str] | None = None
        self.closed = asyncio.Event()
        self._waiting: dict[str, View] = {}
        self._filled = asyncio.Event()

    def put(self, kind: str, view: View) -> None:
        if self.farewell:
            return
        self._waiting.pop(kind, None)
        self._waiting[kind] = view
        self._filled.set()

    def close(self, code: int, reason: str = "") -> None:
        self.farewell = self.farewell or (code, reason)
        self.closed.set()
        self._filled.set()

    async def take(self) -> View | None:
        """None once it is closed and empty."""
        while not (self._waiting or self.farewell):
            self._filled.clear()
            await self._filled.wait()
        if not self._waiting:
            return None
        kind = next(iter(self._waiting))
        return {"type": kind, **self._waiting.pop(kind)}
