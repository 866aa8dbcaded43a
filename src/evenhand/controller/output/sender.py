"""Carrying out a MAP's acts on a desktop, so that no key outlasts the program."""

from contextlib import suppress
from typing import Self

from evenhand.common import DeviceError, data_folder, tr
from evenhand.controller.interpreter import Act
from evenhand.controller.key_state import Stroke
from evenhand.controller.maps import KEYS, DesktopKey, ExpandedMap, KeyEvent, MoveBy, Send, Swap, key_named
from evenhand.controller.output.desktop import Desktop
from evenhand.controller.pointer import Pointing

_NOTE_BYTES = 2048  # enough for every key's name


class InputSender:
    """The keys that are down are noted in a file, from which the next start clears what a kill has left."""

    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        self._note = data_folder() / "keys-down.txt"
        self._down: set[DesktopKey] = set()

    def __enter__(self) -> Self:
        with suppress(OSError):
            self._note.parent.mkdir(parents=True, exist_ok=True)
            self._note.touch()
            left = self._note.read_text("ascii", "replace").split()
            self._down = {KEYS[name] for name in left if name in KEYS and self._desktop.has(KEYS[name])}
        self._release_all()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(DeviceError):
            self._release_all()
        self._desktop.close()

    def check(self, plan: ExpandedMap) -> None:
        for event in plan.events:
            for spelling in event.blanks.values() if isinstance(event, KeyEvent | Send | Swap) else ():
                if not self._desktop.has(key_named(spelling)):
                    message = tr("This desktop's keyboard has no key {key}, which '{event}' needs.")
                    raise DeviceError(message.format(key=spelling, event=event))

    def perform(self, act: Act) -> None:
        if isinstance(act, Stroke):
            self._set(key_named(act.key), down=act.down)
        elif isinstance(act, Pointing):
            self._desktop.point(*act)
        else:
            self._desktop.move(int(act.x), int(act.y), relative=isinstance(act, MoveBy))

    def _set(self, key: DesktopKey, *, down: bool) -> None:
        if down:
            self._down.add(key)
            self._write_note()
        self._desktop.set(key, down=down)
        if not down:
            self._down.discard(key)
            self._write_note()

    def _release_all(self) -> None:
        for key in list(self._down):
            self._set(key, down=False)

    def _write_note(self) -> None:
        """Overwritten in place: truncating a file makes some file systems wait for the disk."""
        with suppress(OSError), self._note.open("r+b") as note:  # A full disk must not stop the keys.
            note.write(" ".join(key.name for key in self._down).ljust(_NOTE_BYTES).encode())
