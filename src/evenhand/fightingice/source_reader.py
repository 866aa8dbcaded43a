"""Feeding the athlete from a source, beside the match."""

import asyncio
import threading
import time

from evenhand.body.sources import Feed
from evenhand.fightingice.body_player import BodyPlayer


class SourceReader:
    """A person starts the match by the gesture. A file starts with the match, and plays in real time."""

    def __init__(self, feed: Feed, body_player: BodyPlayer) -> None:
        self.begun, self._closing = threading.Event(), threading.Event()
        self._signalled = threading.Event()
        self._feed, self._body_player = feed, body_player

    async def ready(self) -> None:
        while not (self._feed.recorded or self._signalled.is_set()):
            await asyncio.sleep(0.05)

    async def run(self) -> None:
        """Until cancelled, or the source ends or fails."""
        try:
            await asyncio.to_thread(self._read)
        finally:
            self._closing.set()
            self.begun.set()

    def _read(self) -> None:
        origin = None
        for sample in self._feed.samples:
            if self._feed.recorded:
                self.begun.wait()
                origin = time.perf_counter() - sample.t if origin is None else origin
                self._closing.wait(origin + sample.t - time.perf_counter())
            if self._closing.is_set():
                return
            if self._body_player.read(sample).motions.signal:
                self._signalled.set()
