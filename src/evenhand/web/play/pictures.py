"""The camera's pictures, as the page sends them."""

import math
import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evenhand.common import InputError, tr

MAX_PICTURE_SIDE = 640
# Seconds by the page's clock, width and height. Red, green, blue and alpha bytes follow, row by row.
PICTURE_HEADER = struct.Struct("<dHH")


class CameraPicture(NamedTuple):
    t: float
    pixels: NDArray[np.uint8]  # (height, width, 4)
    arrived: float  # by time.perf_counter


def parse_picture(message: bytes, arrived: float) -> CameraPicture:
    if len(message) > PICTURE_HEADER.size:
        t, width, height = PICTURE_HEADER.unpack_from(message)
        pixels = np.frombuffer(message, np.uint8, offset=PICTURE_HEADER.size)
        if math.isfinite(t) and len(pixels) == 4 * width * height and max(width, height) <= MAX_PICTURE_SIDE:
            return CameraPicture(t, pixels.reshape(height, width, 4), arrived)
    raise InputError(tr("A picture from the page could not be read. Reload the page."))
