"""Files that Chromium or OpenCV plays as a camera."""

from collections.abc import Iterable
from pathlib import Path

import cv2

from evenhand.body.pose import Picture


def write_camera(path: Path, pictures: Iterable[Picture], rate: float) -> Path:
    """A .y4m file, which Chromium plays round and round."""
    with path.open("wb") as file:
        for picture in pictures:
            if not file.tell():
                height, width = picture.shape[:2]
                file.write(f"YUV4MPEG2 W{width} H{height} F{round(rate * 1000)}:1000 Ip C420jpeg\n".encode())
            file.write(b"FRAME\n" + cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420).tobytes())
    return path


def video_as_camera(video: Path, path: Path) -> Path:
    capture = cv2.VideoCapture(str(video))
    pictures = []
    while (frame := capture.read())[0]:
        pictures.append(cv2.resize(frame[1], (640, 360), interpolation=cv2.INTER_AREA))
    return write_camera(path, pictures, capture.get(cv2.CAP_PROP_FPS))
