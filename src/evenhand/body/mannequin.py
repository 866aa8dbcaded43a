"""A jointed figure that moves between key poses. The instructor shows motions on it, and training uses it.

A limb's pose is the directions of its two bones, as (outward, up, forward) from the limb's own side. The
trunk's is its twist, bow and lean in degrees. The pose of "place" is metres to the right and above the floor.
"""

import numpy as np

from evenhand.body.skeleton import ANKLES, ARMS, LEGS, Joint, Points, X, Y

SIGN = {"left": -1, "right": 1}
FLOOR = -0.85  # the height of a standing figure's ankles, from its hips

Direction = tuple[float, float, float]


def bones(upper: Direction, lower: Direction) -> Points:
    directions = np.array([upper, lower], float)
    return np.asarray(directions / np.linalg.norm(directions, axis=1, keepdims=True))


class Mannequin:
    """Its parts are "left arm", "right arm", "left leg", "right leg", "trunk" and "place"."""

    def __init__(self) -> None:
        self.t = 0.0
        self._keys: dict[str, list[tuple[float, Points]]] = {"place": [(0, np.zeros(2)), (1e-3, np.zeros(2))]}

    def pose(self, part: str) -> Points:
        return self._keys[part][-1][1]

    def move(self, part: str, pose: Points, start: float, seconds: float) -> None:
        """Move a part from `start`, or once its last move ends. Its first pose is also its starting pose."""
        keys = self._keys.setdefault(part, [(0, pose)])
        start = max(start, keys[-1][0] + 1e-3)
        keys += [(start, keys[-1][1]), (start + seconds, pose)]

    def points(self, times: Points, shrug: float = 0.03) -> Points:
        """(frames, 20, 3). `shrug` is the metres that a shoulder rises with its arm."""
        twist, bow, lean = np.radians(self._track("trunk", times)).T
        up = np.column_stack([np.sin(lean), np.cos(lean) * np.cos(bow), -np.cos(lean) * np.sin(bow)])
        across = np.column_stack([np.cos(twist), -np.sin(lean) * np.cos(twist), -np.sin(twist)])
        hips = np.column_stack([np.cos(twist / 2), -np.sin(lean) / 2, -np.sin(twist / 2)])
        points = np.zeros((len(times), len(Joint), 3))
        points[:, : Joint.SHOULDER_LEFT] = up[:, None] * np.array([0.07, 0.15, 0.5, 0.68])[:, None]
        for side, sign in SIGN.items():
            arm = self._limb(f"{side} arm", times, sign, (0.26, 0.24))
            shoulder = 0.39 * up + sign * 0.17 * across
            shoulder[:, Y] += shrug * (arm[:, 1, Y] / 0.26 + 1)
            points[:, ARMS[side]] = shoulder[:, None] + arm
            leg = self._limb(f"{side} leg", times, sign, (0.48, 0.38))
            points[:, LEGS[side]] = sign * 0.08 * hips[:, None] + leg
        lower_foot = points[:, ANKLES, Y].min(axis=1)
        points[..., Y] += FLOOR - lower_foot[:, None]
        points[..., [X, Y]] += self._track("place", times)[:, None]
        return points

    def _track(self, part: str, times: Points) -> Points:
        poses = np.array([pose for _, pose in self._keys[part]])
        places = np.interp(times, [t for t, _ in self._keys[part]], np.arange(len(poses)))
        before = np.minimum(places.astype(int), len(poses) - 2)
        share = (places - before).reshape(-1, *[1] * (poses.ndim - 1))
        return np.asarray(poses[before] + (poses[before + 1] - poses[before]) * share**2 * (3 - 2 * share))

    def _limb(self, part: str, times: Points, sign: int, lengths: tuple[float, float]) -> Points:
        """(frames, 4, 3), from the shoulder or hip."""
        limb = self._track(part, times) * (sign, 1, -1)
        limb *= np.array(lengths)[:, None] / np.linalg.norm(limb, axis=-1, keepdims=True)
        end = limb.sum(axis=1)
        return np.stack([np.zeros_like(end), limb[:, 0], end, end], axis=1)
