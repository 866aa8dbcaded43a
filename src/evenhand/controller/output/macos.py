"""macOS, through Quartz events."""

import HIServices
import Quartz
from pynput import keyboard, mouse

from evenhand.common import DeviceError, tr
from evenhand.controller.maps import DesktopKey


class MacOs:
    def __init__(self) -> None:
        if not HIServices.AXIsProcessTrusted():  # Without it, events are dropped without a word.
            message = tr(
                "macOS does not let Evenhand send keys. Allow your terminal under System Settings, "
                "Privacy & Security, Accessibility, and start the terminal again."
            )
            raise DeviceError(message)
        self._keyboard, self._mouse = keyboard.Controller(), mouse.Controller()

    def has(self, key: DesktopKey) -> bool:
        return bool(key.macos)

    def set(self, key: DesktopKey, *, down: bool) -> None:
        if key.is_button:
            (self._mouse.press if down else self._mouse.release)(mouse.Button[key.macos])
        else:
            self._keyboard.touch(key.macos if len(key.macos) == 1 else keyboard.Key[key.macos], down)

    def point(self, x: float, y: float) -> None:
        size = Quartz.CGDisplayBounds(Quartz.CGMainDisplayID()).size
        self.move(round(x * (size.width - 1)), round(y * (size.height - 1)), relative=False)

    def move(self, x: int, y: int, *, relative: bool) -> None:
        if relative:
            self._mouse.move(x, y)
        else:
            self._mouse.position = x, y

    def close(self) -> None:
        """Nothing was opened."""
