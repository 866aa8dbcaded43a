"""Windows, through scan codes, which games read. Keys are named by their place on a US keyboard."""

import pydirectinput

from evenhand.common import DeviceError
from evenhand.controller.maps import DesktopKey


class Windows:
    def __init__(self) -> None:
        pydirectinput.FAILSAFE = False  # It would refuse to release a key while the pointer is in a corner.
        pydirectinput.PAUSE = None

    def has(self, key: DesktopKey) -> bool:
        return key.is_button or bool(pydirectinput.is_valid_key(key.windows))

    def set(self, key: DesktopKey, *, down: bool) -> None:
        if key.is_button:
            (pydirectinput.mouseDown if down else pydirectinput.mouseUp)(button=key.windows)
        elif not (pydirectinput.keyDown if down else pydirectinput.keyUp)(key.windows) and down:
            raise DeviceError(
                "Windows refused a key. Unlock the screen. "
                "If the game runs as administrator, run Evenhand so too."
            )

    def point(self, x: float, y: float) -> None:
        width, height = pydirectinput.size()
        self.move(round(x * (width - 1)), round(y * (height - 1)), relative=False)

    def move(self, x: int, y: int, *, relative: bool) -> None:
        pydirectinput.moveTo(x, y, relative=relative)

    def close(self) -> None:
        """Nothing was opened."""
