"""A figure animated by where its hands and feet go, with elbows and knees by inverse kinematics.

Its channels, in metres and degrees, on an adult:

- "left hand", "right hand": outward, up and forward from between the shoulders; how far the elbow swivels
  out from hanging; and how much these axes turn with the chest, from 0 to 1.
- "left foot", "right foot": outward, up and forward, on the floor.
- "hips": right, up and forward from standing. "flight": the whole body's height above the floor.
- "trunk": twist to the left, bow, and lean to the right.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import PchipInterpolator
from scipy.ndimage import gaussian_filter1d

from evenhand.body import ARMS, LEGS, SIDES, SIGN, Joint, Points, X, Y, Z, length
from training.geometry import FORWARD, RIGHT, UP, middle_joint, rotated, turned, unit
from training.motion.take import RATE, Span, Take

SHOULDER, ARM, HIP, LEG = 0.175, 0.53, 0.1, 0.83  # half widths, and lengths
HANGING = (0.22, -0.52, 0.04, 15, 1)
_TRUNK = 0.48
_PELVIS_FOLLOWS = 0.55  # of the trunk's twist

Acts = dict[Callable[["Animator"], None], float]


class Animator:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng, self.t = rng, 0.0
        self.spans: list[Span] = []
        self.favoured = 0.5  # how often a random side is the left
        self.home: dict[str, Points] = {  # where each channel returns after an act
            **{f"{side} hand": np.array(HANGING) for side in SIDES},
            **{f"{side} foot": np.array([0.13, 0, 0]) for side in SIDES},
            **{"hips": np.zeros(3), "trunk": np.zeros(3), "flight": np.zeros(1)},
        }
        self._keys: dict[str, list[tuple[float, Points]]] = {}

    def between(self, low: float, high: float) -> float:
        return self.rng.uniform(low, high)

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def side(self) -> str:
        return SIDES[not self.chance(self.favoured)]

    def near(self, values: ArrayLike, spread: float = 0.025) -> Points:
        """With a random error in its first three numbers."""
        moved = np.array(values, float)
        moved[:3] += self.rng.normal(0, spread, 3)
        return moved

    def path(self, channel: str, start: float, *steps: tuple[float, ArrayLike]) -> None:
        """From where it is at `start`, through values that each take some seconds. Later plans go."""
        keys = self._keys.setdefault(channel, [(-1, self.home[channel])])
        times, values = [t for t, _ in keys], np.array([value for _, value in keys])
        now = np.array([np.interp(start, times, column) for column in values.T])
        keys[:] = [*(key for key in keys if key[0] < start - 1e-3), (start, now)]
        for seconds, value in steps:
            keys.append((keys[-1][0] + max(seconds, 0.01), np.array(value, float)))

    def visit(self, channel: str, value: ArrayLike, out: float, hold: float, back: float) -> None:
        self.path(channel, self.t, (out, value), (hold, value), (back, self.home[channel]))

    def offset(self, channel: str, change: ArrayLike, out: float, hold: float, back: float) -> None:
        self.visit(channel, self.home[channel] + np.array(change), out, hold, back)

    def settle(self, channel: str, value: ArrayLike, seconds: float) -> None:
        """Its new home. Before the first act, that is where it starts."""
        if self.t:
            self.path(channel, self.t, (seconds, value))
        self.home[channel] = np.array(value, float)

    def label(self, kind: str, side: str | None, out: float, after: float, *, sure: bool = True) -> None:
        self.spans.append(Span(kind, side, self.t, self.t + out, self.t + out + after, sure))

    def perform(self, acts: Acts, seconds: float, pause: float) -> Take:
        """Acts drawn by their weights, with waits of up to `pause`, until the time is up."""
        weights = np.array(list(acts.values()))
        self.t = self.between(0.05, 0.5)
        while self.t < seconds:
            list(acts)[self.rng.choice(len(acts), p=weights / weights.sum())](self)
            self.t = max([self.t, *(keys[-1][0] for keys in self._keys.values())]) + self.between(0, pause)
        return Take(self._points(np.arange(0, self.t + 0.1, 1 / RATE)), tuple(self.spans))

    def _track(self, channel: str, times: Points, sway: Sequence[float]) -> Points:
        keys = self._keys.get(channel, [(-1, self.home[channel])])
        moments, values = zip(*keys, (times[-1] + 1e3, keys[-1][1]), strict=True)
        track = gaussian_filter1d(PchipInterpolator(moments, values)(times), 1, axis=0, mode="nearest")
        wander = gaussian_filter1d(self.rng.normal(0, 1, track.shape), self.between(8, 25), axis=0)
        return np.asarray(track + wander / wander.std() * sway)

    def _points(self, times: Points) -> Points:
        restless = self.rng.choice([0, 0.3, 1, 1.8], p=(0.15, 0.35, 0.35, 0.15))
        twist, bow, lean = self._track("trunk", times, restless * np.array([2.5, 1.2, 0.8])).T
        chest, pelvis = turned(twist, bow, lean), turned(_PELVIS_FOLLOWS * twist, 0 * bow, 0.25 * lean)
        hips = self._track("hips", times, restless * np.array([0.012, 0.004, 0.012])) * (1, 1, -1) + LEG * UP
        feet = {side: self._track(f"{side} foot", times, [0]) * (SIGN[side], 1, -1) for side in SIDES}
        for side, foot in feet.items():  # The hips come down until a foot on the floor is within reach.
            apart = length((hips + SIGN[side] * HIP * pelvis[..., X] - foot)[:, [X, Z]])
            hips[:, Y] = np.minimum(hips[:, Y], np.sqrt(np.maximum(LEG**2 - apart**2, 0.01)) + 4 * foot[:, Y])
        points = np.zeros((len(times), len(Joint), 3))
        heights = np.array([0.03, 0.2, 0.54, 0.68])[:, None]
        points[:, : Joint.SHOULDER_LEFT] = hips[:, None] + chest[:, None, :, Y] * heights
        for side, sign in SIGN.items():
            hand = self._track(f"{side} hand", times, restless * np.array([0.005, 0.006, 0.006, 1.5, 0]))
            axes = turned(hand[:, 4] * twist, hand[:, 4] * bow, hand[:, 4] * lean)
            neck, swivel = hips + _TRUNK * chest[..., Y], np.radians(hand[:, 3:4])
            wrist = neck + rotated(axes, hand[:, :3] * (sign, 1, -1))
            elbow = rotated(axes, sign * RIGHT * np.sin(swivel) - UP * np.cos(swivel) - 0.25 * FORWARD)
            points[:, ARMS[side]] = _limb(neck + sign * SHOULDER * chest[..., X], wrist, (0.27, 0.26), elbow)
            knee = rotated(pelvis, FORWARD + 0.5 * UP + sign * RIGHT * (0.1 + self.home[f"{side} foot"][X]))
            leg = _limb(hips + sign * HIP * pelvis[..., X], feet[side], (0.43, 0.4), knee)
            toes = rotated(pelvis, FORWARD + 0.25 * sign * RIGHT - 0.45 * UP)
            raised = np.clip(feet[side][:, Y : Y + 1] * 3, 0, 1)
            leg[:, 3] = leg[:, 2] + 0.14 * unit(toes + raised * 5 * (leg[:, 3] - leg[:, 2]))
            points[:, LEGS[side]] = leg
        return np.asarray(points + self._track("flight", times, [0])[:, None] * UP)


def reaching(
    side: str, direction: ArrayLike, twist: float = 0, share: float = 1, swivel: float = 30
) -> Points:
    """A hand stretched from its own shoulder along (outward, up, forward), with the trunk so twisted."""
    angle = np.radians(twist) * SIGN[side]
    shoulder = SHOULDER * np.array([np.cos(angle), 0, np.sin(angle)])
    return np.array([*(shoulder + share * ARM * unit(np.array(direction, float))), swivel, 0])


def _limb(root: Points, wanted: Points, lengths: tuple[float, float], toward: Points) -> Points:
    end = root + unit(wanted - root) * np.minimum(length(wanted - root), 0.995 * sum(lengths))[:, None]
    middle = middle_joint(root, end, lengths, toward)
    return np.stack([root, middle, end, end + 0.08 * unit(end - middle)], axis=1)
