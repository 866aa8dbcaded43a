"""A webcam at a random place, with its lens, exposure, noise and compression."""

import math
from typing import Literal, NamedTuple

import cv2
import numpy as np

from evenhand.body import Joint, Points, X, Y, Z
from evenhand.body.pose import Picture
from training.filming.renderer import View
from training.geometry import UP, turned, unit

Framing = Literal["whole", "to the thighs", "to the chest"]

# The pose model sees 256 pixels of a person, so larger pictures would only take longer to film.
_SIZES = ((480, 360), (480, 360), (400, 300), (512, 288), (300, 480))
# The share of the person's height, from the top, that is in the picture; and the room above and below it.
_FRAMINGS = {
    "whole": (1, (1.12, 1.7)),
    "to the thighs": (0.6, (1.05, 1.45)),
    "to the chest": (0.4, (1.1, 1.4)),
}
_SHAKY, _REPEATING, _COMPRESSING = 0.08, 0.1, 0.4  # shares of the cameras


class Shot(NamedTuple):
    angle: float  # degrees that the person is turned from the lens
    framing: Framing = "whole"
    rate: float = 30  # pictures a second
    clean: bool = False  # a bare room, plain clothes, a steady camera and no motion blur
    size: tuple[int, int] | None = None  # width and height
    steady: bool = False  # No picture is dropped or repeated, as a video file needs.


class Webcam:
    def __init__(self, shot: Shot, joints: Points, rng: np.random.Generator) -> None:
        self._rng, self._shot = rng, shot
        self.size: tuple[int, int] = shot.size or _SIZES[rng.integers(len(_SIZES))]
        self.view = self._aim(joints)
        self.exposure = (
            0 if shot.clean else min(rng.choice([0.002, 0.004, 0.008, 0.016, 0.03]), 0.9 / shot.rate)
        )
        self._shake = 0 if shot.clean or rng.random() > _SHAKY else rng.uniform(1, 7)
        self._shake_rates = rng.uniform(0.5, 6, (3, 2))
        self._blur, self._quality = rng.uniform(0.4, 0.9), int(rng.integers(50, 93))
        self._compresses = rng.random() < _COMPRESSING
        grain = rng.normal(0, rng.choice([0, 1, 2, 5]), (self.size[1] + 64, self.size[0] + 64, 3))
        self._grain = np.rint(grain).astype(np.int8)

    def times(self, seconds: float) -> tuple[Points, Points]:
        """When each picture is stamped, and the moment that it shows."""
        stamps, rng = np.arange(0, seconds, 1 / self._shot.rate), self._rng
        if self._shot.clean or self._shot.steady:
            return stamps, stamps
        if rng.random() < _REPEATING:  # A camera in poor light, or a converted video, repeats pictures.
            rate = self._shot.rate * rng.choice([0.5, 0.8, 0.83])
            return stamps, np.floor(stamps * rate + 1e-6) / rate
        moments = stamps[rng.random(len(stamps)) >= rng.choice([0, 0, 0, 0.05, 0.3])]  # Some are dropped.
        return moments + rng.uniform(0, rng.choice([0, 0, 0.008]), len(moments)), moments

    def shift(self, t: float) -> Points:
        """Pixels by which a shaking hand has moved the picture."""
        return np.asarray(self._shake * np.sin(self._shake_rates * t).sum(axis=0))

    def develop(self, picture: Picture) -> Picture:
        top, left = self._rng.integers(64, size=2)
        grain = self._grain[top : top + self.size[1], left : left + self.size[0]]
        picture = cv2.add(cv2.GaussianBlur(picture, (3, 3), self._blur), grain, dtype=cv2.CV_8U)
        if not self._compresses:
            return picture
        _, file = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, self._quality])
        return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR))

    def _aim(self, joints: Points) -> View:
        rng, (width, height) = self._rng, self.size
        top = np.quantile(joints[:, Joint.HEAD, Y], 0.9) + 0.16
        share, room = _FRAMINGS[self._shot.framing]
        tall = float(top) * share * rng.uniform(*room)  # metres in the picture's height
        hips = joints[:, Joint.HIP_CENTER]
        roaming = float(np.ptp(hips[:, [X, Z]], axis=0).max())
        tall = max(tall, (roaming + 0.9 * share) * height / width)
        target = (hips.min(axis=0) + hips.max(axis=0)) / 2 + rng.normal(
            0, 0.06 * tall * width / height, 3
        ) / 2
        target[Y] = top * (1 - share) + tall / 2 - (tall - top * share) * (0.4 if share == 1 else 0.1)
        field = math.radians(rng.uniform(32, 62) + 15 * (height > width))
        distance = max(tall / 2 / math.tan(field / 2), 0.9 + roaming / 2)
        rise = rng.uniform(0.4, 1.9) - target[Y] if rng.random() < 0.95 else 0.6 * distance
        bearing = math.radians(self._shot.angle)
        back = unit(np.array([math.sin(bearing), np.clip(rise / distance, -0.35, 0.6), -math.cos(bearing)]))
        right = unit(np.cross(UP, back))
        rotation = turned(*np.array([0, 0, rng.normal(0, 1.5)])) @ np.array(
            [right, np.cross(right, back), -back]
        )
        lamps = (
            unit(rng.normal(0, 0.7, (2, 3)) + back + 0.6 * UP) * rng.uniform((0.25, 0), (0.7, 0.3))[:, None]
        )
        centre, brightness = np.array(self.size) / 2, rng.choice([0.55, 0.85, 1, 1, 1.15])
        return View(
            *(rotation, target + back * distance, height * distance / tall, centre),
            *(lamps * brightness, rng.uniform(0.35, 0.65) * brightness),
        )
