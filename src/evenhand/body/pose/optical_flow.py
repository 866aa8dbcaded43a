"""How the pixels moved at each joint between two pictures.

The pose model invents movement for a hand that it cannot see. The pixels there stay still, and so correct it.
"""

from typing import NamedTuple

import cv2
import numpy as np

from evenhand.body.pose.model import Picture
from evenhand.body.skeleton import Points

_PIXELS_A_METRE = 110
_SIDE = 289  # pixels of the square around the person. Its pyramid is symmetric, since 288 halves evenly.
_WINDOW = 11  # pixels, about a fist
_CRITERIA = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.03)
_PATCH = np.stack(np.meshgrid(*[np.linspace(-4.5, 4.5, 7)] * 2), axis=-1).reshape(-1, 2)
_AROUND_FIST = 0.055  # metres


def _limb(root: int, middle: int, end: int, *tips: int) -> list[tuple[int, ...]]:
    return [(root,), (root, middle), (middle,), (middle, end), (end,), tips]


# The probes are the places where flow is measured. Each is the mean of these landmarks.
_CENTRE = [(0,), (11, 12), (11, 12, 23, 24)]
_LEFT = [*_limb(11, 13, 15, 17, 19), *[(15, 17, 19)] * 4, *_limb(23, 25, 27, 31)]
_RIGHT = [tuple(landmark + 1 for landmark in probe) for probe in _LEFT]
PROBE_MEANS = np.array(
    [np.bincount(probe, minlength=33) / len(probe) for probe in (*_CENTRE, *_LEFT, *_RIGHT)]
)
PROBES = len(PROBE_MEANS)
CENTRE_PROBES, LEFT_PROBES, RIGHT_PROBES = np.split(np.arange(PROBES), [3, 3 + len(_LEFT)])
PROBES_AN_ARM = 10  # A side's probes begin with these. The leg's follow.
# Four probes surround each fist. They move apart when it comes at the lens.
_OFFSETS = np.zeros((PROBES, 2))
_OFFSETS[LEFT_PROBES[6:10]] = np.array([[1, 0], [-1, 0], [0, 1], [0, -1]]) * _AROUND_FIST
_OFFSETS[RIGHT_PROBES] = _OFFSETS[LEFT_PROBES] * (-1, 1)


class Flow(NamedTuple):
    moved: Points  # (probes, 2) pixels, since the picture before
    # (probes, 4) grey levels: how much the patch differs from the picture before if it has stayed still,
    # moved with the flow, or moved with the landmarks; and then the patch's own contrast.
    residuals: Points


NO_FLOW = Flow(np.zeros((PROBES, 2)), np.zeros((PROBES, 4)))


def flow_between(greys: tuple[Picture, Picture], landmarks: tuple[Points, Points], scale: float) -> Flow:
    """Both pairs have the earlier picture's first. `scale` is in metres a pixel.

    Lucas-Kanade flow is tried from rest, and from where the landmarks say, and the better match is kept.
    """
    zoom, centre = scale * _PIXELS_A_METRE, landmarks[1][[11, 12, 23, 24]].mean(axis=0)
    before, now = (_square(grey, centre, zoom) for grey in greys)
    predicted, probes = (
        ((PROBE_MEANS @ points + _OFFSETS / scale - centre) * zoom + _SIDE // 2).astype(np.float32)
        for points in landmarks
    )
    tracked = [_track(now, before, probes, guess, levels) for guess, levels in ((probes, 2), (predicted, 1))]
    patches = _patches(now, probes[None])
    errors = np.abs(_patches(before, np.stack([probes, *tracked, predicted])) - patches).mean(axis=-1)
    still, from_rest, from_prediction, as_predicted = errors
    origins = np.where((from_prediction < 0.9 * from_rest)[:, None], tracked[1], tracked[0])
    residuals = still, np.minimum(from_rest, from_prediction), as_predicted, patches[0].std(axis=-1)
    return Flow((probes - origins) / zoom, np.column_stack(residuals))


def _square(grey: Picture, centre: Points, zoom: float) -> Picture:
    while zoom < 0.6 and min(grey.shape) > 1:  # Sampling alone would alias.
        grey = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        centre, zoom = centre / 2, zoom * 2
    # OpenCV counts from a pixel's centre, and the pose model from its corner.
    to_square = np.column_stack([np.eye(2) * zoom, _SIDE // 2 - (centre - 0.5) * zoom])
    return cv2.warpAffine(grey, to_square, (_SIDE, _SIDE))


def _track(now: Picture, before: Picture, probes: Points, guess: Points, levels: int) -> Points:
    """Where each probe was in the picture before. A probe on a patch with no texture counts as still."""
    origins, found, _ = cv2.calcOpticalFlowPyrLK(
        now,
        before,
        probes,
        guess.copy(),
        winSize=(_WINDOW, _WINDOW),
        maxLevel=levels,
        criteria=_CRITERIA,
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
    )
    return np.where(found == 1, origins, probes)


def _patches(square: Picture, places: Points) -> Points:
    """From (sets, probes, 2) to (sets, probes, pixels)."""
    grid = (places.reshape(-1, 1, 2) + _PATCH).astype(np.float32)
    patches = cv2.remap(square, grid[..., 0], grid[..., 1], cv2.INTER_LINEAR)
    return np.asarray(patches, float).reshape(*places.shape[:2], -1)
