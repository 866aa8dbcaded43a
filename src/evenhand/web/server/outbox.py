"""Messages on their way to the page."""

import asyncio
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

_Messages = TypeVar("_Messages", bound=Mapping[str, object])  # a page's views, by the type of their message

# Close codes of our own, which static/connection.js knows.
REFUSED = 4000  # The page shows the reason, and does not reconnect.
RELOAD = 4001
WAIT = 4002  # It shows the reason, and tries again.


class Outbox(Generic[_Messages]):
    """Holds only the newest message of each type, so a page that stops reading costs nothing.

    Every message therefore gives a whole state, never a change.
    """

    def __init__(self) -> None:
        self.closing: tuple[int, str] | None = None
        self.closed = asyncio.Event()
        self._waiting: dict[str, Any] = {}
        self._filled = asyncio.Event()
        self._last: dict[str, object] = {}

    def put(self, messages: _Messages) -> None:
        for kind, view in () if self.closing else messages.items():
            self._waiting.pop(kind, None)
            self._waiting[kind] = view
            self._filled.set()

    def put_if_changed(self, messages: _Messages) -> None:
        if any(self._last.get(kind) != view for kind, view in messages.items()):
            self._last |= messages
            self.put(messages)

    def forget_sent(self) -> None:
        """The page begins afresh, so `put_if_changed` must tell it everything again."""
        self._last.clear()

    def close(self, code: int, reason: str = "") -> None:
        """The page translates the reason, for which a WebSocket has only 123 bytes. So it has no blanks."""
        self.closing = self.closing or (code, reason)
        self.closed.set()
        self._filled.set()

    async def take(self) -> dict[str, Any] | None:
        """None once it is closed and empty."""
        while not (self._waiting or self.closing):
            self._filled.clear()
            await self._filled.wait()
        if not self._waiting:
            return None
        kind = next(iter(self._waiting))
        return {"type": kind, **self._waiting.pop(kind)}
