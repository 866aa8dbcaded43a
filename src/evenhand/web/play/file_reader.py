"""Reading the body from the file that `--source` names, in the camera's place."""

import asyncio
import base64
import time
from collections.abc import AsyncIterator, Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from evenhand.body import MotionSet
from evenhand.body.sources import RecordingFile, load_default_model, play_recording
from evenhand.common import InputError, ModelError, message_of
from evenhand.health import BodyReader
from evenhand.web.play.camera_reader import CameraReading

if TYPE_CHECKING:
    from evenhand.body.pose import Picture

_POLL_SECONDS = 0.1
_MIRROR_SIDE, _JPEG_QUALITY = 480, 60  # pixels, and out of 100


async def file_readings(path: Path, wanted: Callable[[], MotionSet | None]) -> AsyncIterator[CameraReading]:
    """`wanted` gives the motions to look for, or None while no game by body is open. The file is then closed.

    No player's calibration applies: it is of their own body and camera.
    """
    thread = ThreadPoolExecutor(1, "pose")
    try:
        while True:
            while (motions := wanted()) is None:
                await asyncio.sleep(_POLL_SECONDS)
            readings = _readings(path, motions)
            try:
                while wanted() == motions:
                    yield await asyncio.wrap_future(thread.submit(next, readings))
            except ModelError as error:  # The game must end, or the file would be opened again at once.
                raise InputError(message_of(error)) from None
            finally:
                thread.submit(readings.close)
    finally:
        thread.shutdown(wait=False)


def _readings(path: Path, motions: MotionSet) -> Generator[CameraReading, None, None]:
    body = BodyReader(motions)
    for sample, picture in play_recording(RecordingFile(path), cache(load_default_model)):
        shown = None if picture is None else _data_url(picture)
        yield CameraReading(body.read(sample), time.perf_counter(), picture=shown)


def _data_url(picture: "Picture") -> str:
    import cv2  # It is slow to load.

    scale = min(_MIRROR_SIDE / max(picture.shape), 1)
    small = cv2.resize(picture, None, fx=scale, fy=scale)
    _, jpeg = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.tobytes()).decode()}"
