"""Skeletons from a camera that is opened directly, so that another program can have the focus."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, Queue

import cv2

from evenhand.body.pose import Picture, PoseReader
from evenhand.body.skeleton import Sample
from evenhand.body.sources.model_loader import ModelLoader
from evenhand.common import DeviceError, tr

_SETTINGS = {cv2.CAP_PROP_FRAME_WIDTH: 640, cv2.CAP_PROP_FRAME_HEIGHT: 480, cv2.CAP_PROP_FPS: 30}
_SILENT_SECONDS = 5
_PERMISSIONS = {
    "darwin": tr("allow your terminal under System Settings, Privacy & Security, Camera"),
    "win32": tr("let desktop apps use it under Settings, Privacy & security, Camera"),
    "linux": tr("join the group that may use it (sudo usermod -aG video $USER), and log in again"),
}


def read_camera(device: str, load_model: ModelLoader, *, mirrored: bool) -> Iterator[Sample]:
    """It is opened at once, and on the caller's thread, where macOS can ask for its permission."""
    return _samples(device, open_camera(device), PoseReader(load_model(), mirrored=mirrored))


def open_camera(device: str) -> cv2.VideoCapture:
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    capture = cv2.VideoCapture(int(device) if device.isdecimal() else device)
    if not capture.isOpened():
        message = tr(
            "Camera {device} cannot be opened. Plug it in, close any program that uses it, or try "
            "another, as in --source 1. If it lacks permission, {remedy}."
        )
        raise DeviceError(
            message.format(device=device, remedy=_PERMISSIONS.get(sys.platform, _PERMISSIONS["linux"]))
        )
    for setting, value in _SETTINGS.items():
        capture.set(setting, value)
    return capture


def _samples(device: str, capture: cv2.VideoCapture, reader: PoseReader) -> Iterator[Sample]:
    """A thread of its own empties the camera's buffer, so that the newest picture wins."""
    newest: Queue[tuple[float, Picture] | None] = Queue(maxsize=1)
    closing, began = threading.Event(), time.perf_counter()

    def grab() -> None:
        works = True
        while works and not closing.is_set():
            works, picture = capture.read()
            with suppress(Empty):
                newest.get_nowait()
            newest.put((time.perf_counter() - began, picture) if works else None)
        capture.release()

    grabber = threading.Thread(target=grab, name="camera", daemon=True)
    grabber.start()
    try:
        with suppress(Empty):
            while taken := newest.get(timeout=_SILENT_SECONDS):
                yield reader.read(*taken)
                reader.look_around()
        message = tr("Camera {device} has stopped giving pictures. Check its cable, and start again.")
        raise DeviceError(message.format(device=device))
    finally:
        closing.set()
        grabber.join(1)
