"""Which keys are down, which rules hold them, and until when. A key is down while any rule holds it."""

import math
from collections.abc import Callable, Collection, Hashable
from typing import NamedTuple

from evenhand.controller.maps import DesktopKey, Hold, KeyEvent, Release, Tap, key_named

DWELL = 0.025  # Seconds that a key stays down, or up, at the least. A 60 Hz game looks every 0.017.


class Stroke(NamedTuple):
    t: float
    key: str  # as the MAP spells it
    down: bool


class _HeldKey(NamedTuple):
    owner: Hashable
    kind: type[KeyEvent]
    asked: DesktopKey
    sent: DesktopKey


class KeyState:
    def __init__(self, send: Callable[[Stroke], None]) -> None:
        self.down: dict[DesktopKey, str] = {}  # with the spelling that each went down under
        self._send = send
        self._held: dict[_HeldKey, float] = {}  # when each ends
        self._changed: dict[DesktopKey, float] = {}
        self._replaced: dict[DesktopKey, str] = {}

    @property
    def due(self) -> float:
        return min(self._held.values(), default=math.inf)

    def sent_for(self, key: str) -> str:
        return self._replaced.get(key_named(key), key)

    def replace(self, key: str, by: str) -> None:
        """This does not affect a key that is already down."""
        self._replaced[key_named(key)] = by

    def ready_at(self, now: float, event: KeyEvent) -> float:
        """The earliest time at which the event may change the key, given `DWELL`."""
        if isinstance(event, Tap):
            self.release_expired(now)
        key = key_named(self.sent_for(event.key))
        changes = (key in self.down) == isinstance(event, Release)
        return self._changed.get(key, -math.inf) + DWELL if changes else now

    def press(self, now: float, owner: Hashable, event: KeyEvent, until: float = math.inf) -> None:
        spelling = self.sent_for(event.key)
        key = key_named(spelling)
        self._held[_HeldKey(owner, type(event), key_named(event.key), key)] = until
        self.release_expired(now)
        if key not in self.down:
            self.down[key], self._changed[key] = spelling, now
            self._send(Stroke(now, spelling, True))

    def release(self, now: float, key: str) -> None:
        asked, sent = key_named(key), key_named(self.sent_for(key))
        self._end(now, lambda held: held.asked == asked or held.sent == sent)
        self.release_expired(now)

    def holds(self, owner: Hashable) -> bool:
        return any(held.owner is owner and held.kind is Hold for held in self._held)

    def release_owned(self, now: float, owner: Hashable, kinds: Collection[type[KeyEvent]]) -> None:
        """The keys go up at the next `release_expired`, unless another rule has taken them over."""
        self._end(now, lambda held: held.owner is owner and held.kind in kinds)

    def release_expired(self, now: float) -> None:
        self._held = {held: until for held, until in self._held.items() if until > now}
        still_held = {held.sent for held in self._held}
        for key in [key for key in self.down if key not in still_held]:
            self._changed[key] = now
            self._send(Stroke(now, self.down.pop(key), False))

    def release_all(self, now: float) -> None:
        self._held.clear()
        self.release_expired(now)

    def _end(self, now: float, chosen: Callable[[_HeldKey], bool]) -> None:
        for held in filter(chosen, self._held):
            self._held[held] = min(self._held[held], max(now, self._changed[held.sent] + DWELL))
