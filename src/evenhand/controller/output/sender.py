"""Sends key and mouse events to a desktop, and makes sure that no key stays down after the program ends."""

from contextlib import suppress
from typing import Self

from evenhand.common import DeviceError, data_folder, tr
from evenhand.controller.interpreter import OutputEvent
from evenhand.controller.key_state import Stroke
from evenhand.controller.maps import KEYS, DesktopKey, ExpandedMap, KeyEvent, MoveBy, Send, Swap, key_named
from evenhand.controller.output.desktop import Desktop
from evenhand.controller.pointer import PointerPosition

_FILE_BYTES = 2048  # enough for every key's name


class InputSender:
    """The keys that are down are listed in a file, so that the next run can release them after a crash."""

    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        self._file = data_folder() / "keys-down.txt"
        self._down: set[DesktopKey] = set()

    def __enter__(self) -> Self:
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.touch()
            left = self._file.read_text("ascii", "replace").split()
            self._down = {KEYS[name] for name in left if name in KEYS and self._desktop.has(KEYS[name])}
        self._release_all()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(DeviceError):
            self._release_all()
        self._desktop.close()

    def check(self, expanded: ExpandedMap) -> None:
        for event in expanded.events:
            for spelling in event.blanks.values() if isinstance(event, KeyEvent | Send | Swap) else ():
                if not self._desktop.has(key_named(spelling)):
                    message = tr("This desktop's keyboard has no key {key}, which '{event}' needs.")
                    raise DeviceError(message.format(key=spelling, event=event))

    def perform(self, output: OutputEvent) -> None:
        if isinstance(output, Stroke):
            self._set(key_named(output.key), down=output.down)
        elif isinstance(output, PointerPosition):
            self._desktop.point(*output)
        else:
            self._desktop.move(int(output.x), int(output.y), relative=isinstance(output, MoveBy))

    def _set(self, key: DesktopKey, *, down: bool) -> None:
        if down:
            self._down.add(key)
            self._write_file()
        self._desktop.set(key, down=down)
        if not down:
            self._down.discard(key)
            self._write_file()

    def _release_all(self) -> None:
        for key in list(self._down):
            self._set(key, down=False)

    def _write_file(self) -> None:
        """Overwritten in place: truncating a file makes some file systems wait for the disk."""
        with suppress(OSError), self._file.open("r+b") as file:  # A full disk must not stop the keys.
            file.write(" ".join(key.name for key in self._down).ljust(_FILE_BYTES).encode())
