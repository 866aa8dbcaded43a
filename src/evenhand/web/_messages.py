"""What the page may send on its socket: JSON requests, and pictures. These are private to the page."""

import math
import struct
from typing import Annotated, Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from evenhand._errors import InputError
from evenhand.coach._course import Part
from evenhand.engine._names import ALL_KEYS
from evenhand.health._profile import Profile
from evenhand.match._records import Control

MAX_ROUNDS = 9
MIN_SECONDS, MAX_SECONDS = 5, 300
MAX_PICTURE_SIDE = 640
MAX_REQUEST_CHARACTERS = 8_000
# Seconds by the page's clock, width and height. Red, green, blue and alpha bytes follow, row by row.
PICTURE_HEADER = struct.Struct("<dHH")
MAX_MESSAGE_BYTES = PICTURE_HEADER.size + 4 * MAX_PICTURE_SIDE**2

_Request = TypeVar("_Request")


class Start(BaseModel):
    type: Literal["start"]
    player: str
    opponent: str
    control: Control
    rounds: int = Field(ge=1, le=MAX_ROUNDS)
    seconds: int = Field(ge=MIN_SECONDS, le=MAX_SECONDS)


class Keys(BaseModel):
    type: Literal["keys"]
    keys: int = Field(ge=0, le=ALL_KEYS)


class LookUp(BaseModel):
    type: Literal["look_up"]
    player: str


class Choose(BaseModel):
    type: Literal["choose"]
    player: str
    profile: Profile


class Study(BaseModel):
    type: Literal["study"]
    part: Part


class Command(BaseModel):
    type: Literal["pause", "proceed", "skip_step", "leave", "retry_model", "awake"]


Request = Start | Keys | LookUp | Choose | Study | Command
_REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


class Snapshot(NamedTuple):
    """One picture from the camera."""

    t: float
    pixels: NDArray[np.uint8]  # (height, width, 4)
    arrived: float  # by time.perf_counter


def parse_request(text: str) -> Request:
    return parsed(_REQUEST, text)


def parsed(shape: TypeAdapter[_Request], text: str | bytes) -> _Request:
    if len(text) > MAX_REQUEST_CHARACTERS:
        raise InputError(f"The request is over the limit of {MAX_REQUEST_CHARACTERS:,} characters.")
    try:
        return shape.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{first['loc'][-1] if first['loc'] else 'The request'}: {first['msg']}.") from None


def parse_picture(message: bytes, arrived: float) -> Snapshot:
    if len(message) > PICTURE_HEADER.size:
        t, width, height = PICTURE_HEADER.unpack_from(message)
        pixels = np.frombuffer(message, np.uint8, offset=PICTURE_HEADER.size)
        if math.isfinite(t) and len(pixels) == 4 * width * height and max(width, height) <= MAX_PICTURE_SIDE:
            return Snapshot(t, pixels.reshape(height, width, 4), arrived)
    raise InputError("A picture from the page could not be read. Reload the page.")
