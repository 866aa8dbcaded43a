"""X11, through XTEST. Its presses change the key state that games poll, as synthetic events would not."""

import os
from contextlib import redirect_stdout, suppress

from Xlib import XK, X, error
from Xlib.display import Display
from Xlib.ext import xtest

from evenhand.common import DeviceError, tr
from evenhand.controller.maps import DesktopKey

XK.load_keysym_group("xf86")


class X11:
    def __init__(self) -> None:
        name = os.environ.get("DISPLAY")
        if not name:
            message = tr("There is no desktop to send keys to: DISPLAY is not set. --dry-run needs none.")
            raise DeviceError(message)
        try:
            with redirect_stdout(None):  # The library prints a warning among our results.
                self._display = Display()
        except (error.DisplayError, error.XauthError, error.ConnectionClosedError, OSError, OverflowError):
            message = tr(
                "The X display {name} cannot be opened. Run this as the user who is logged in to it, "
                "or let that user grant access: xhost +si:localuser:YOUR_NAME"
            )
            raise DeviceError(message.format(name=name)) from None
        if not self._display.has_extension("XTEST"):
            raise DeviceError(tr("The X server has no XTEST extension. Enable it, or use --output uinput."))
        self._screen = self._display.screen()

    def has(self, key: DesktopKey) -> bool:
        return bool(self._code(key))

    def set(self, key: DesktopKey, *, down: bool) -> None:
        press, release = (X.ButtonPress, X.ButtonRelease) if key.is_button else (X.KeyPress, X.KeyRelease)
        self._fake(press if down else release, self._code(key))

    def point(self, x: float, y: float) -> None:
        width, height = self._screen.width_in_pixels - 1, self._screen.height_in_pixels - 1
        self.move(round(x * width), round(y * height), relative=False)

    def move(self, x: int, y: int, *, relative: bool) -> None:
        self._fake(X.MotionNotify, relative, x, y)

    def close(self) -> None:
        with suppress(error.ConnectionClosedError):
            self._display.close()

    def _code(self, key: DesktopKey) -> int:
        if key.is_button:
            return int(key.x11)
        return int(self._display.keysym_to_keycode(XK.string_to_keysym(key.x11)))

    def _fake(self, kind: int, detail: int, x: int = 0, y: int = 0) -> None:
        try:
            xtest.fake_input(self._display, kind, detail, x=x, y=y)
            self._display.sync()
        except error.ConnectionClosedError:
            raise DeviceError("The X display has closed.") from None
