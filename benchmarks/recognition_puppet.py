"""A jointed puppet that shadow-boxes at random, for training only.

The recordings hold few punches, hardly any in quick succession, and little of what a player does between
strikes. The puppet supplies these. Directions are (outward, up, forward) from the limb's own side.
"""

from collections.abc import Callable

import numpy as np
from recognition_clips import Clip, Label

from evenhand.body._motions import OTHER_SIDE, SIDES
from evenhand.body._skeleton import ARMS, LEGS, Joint, Points, X, Y, Z

_RATE = 60
_SIGN = {"left": -1, "right": 1}
_DOWN = (0.1, -1, 0)

Direction = tuple[float, float, float]


class Puppet:
    """Each limb has key poses: the directions of its two bones. The trunk's are twist, bow and lean."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.t = 0.0
        self.labels: list[Label] = []
        self._keys: dict[str, list[tuple[float, Points]]] = {}

    def between(self, low: float, high: float) -> float:
        return self.rng.uniform(low, high)

    def side(self) -> str:
        return SIDES[self.rng.integers(2)]

    def bones(self, upper: Direction, lower: Direction, spread: float = 0.1) -> Points:
        directions = np.array([upper, lower]) + self.rng.normal(0, spread, (2, 3))
        return np.asarray(directions / np.linalg.norm(directions, axis=1, keepdims=True))

    def pose(self, part: str) -> Points:
        return self._keys[part][-1][1]

    def move(self, part: str, pose: Points, start: float, seconds: float) -> None:
        keys = self._keys.setdefault(part, [(0, pose)])
        start = max(start, keys[-1][0] + 1e-3)
        keys += [(start, keys[-1][1]), (start + seconds, pose)]

    def visit(self, part: str, pose: Points, out: float, hold: float, back: float) -> None:
        """Take a pose from now, hold it and return."""
        home = self.pose(part)
        self.move(part, pose, self.t, out)
        self.move(part, home, self.t + out + hold, back)

    def perform(self, acts: dict[Callable[["Puppet"], None], float], seconds: float) -> Clip:
        """Acts drawn by their weights, until the time is up."""
        weights = np.array(list(acts.values()))
        while self.t < seconds:
            list(acts)[self.rng.choice(len(acts), p=weights / weights.sum())](self)
            self.t = max(self.t, *(keys[-1][0] for keys in self._keys.values())) + self.between(0, 0.4)
        times = np.arange(0, self.t, 1 / _RATE)
        return Clip("puppet", "", tuple(self.labels), True, False, times, self._points(times))

    def _track(self, part: str, times: Points) -> Points:
        poses = np.array([pose for _, pose in self._keys[part]])
        places = np.interp(times, [t for t, _ in self._keys[part]], np.arange(len(poses)))
        before = np.minimum(places.astype(int), len(poses) - 2)
        share = (places - before).reshape(-1, *[1] * (poses.ndim - 1))
        return np.asarray(poses[before] + (poses[before + 1] - poses[before]) * share**2 * (3 - 2 * share))

    def _points(self, times: Points) -> Points:
        twist, bow, lean = np.radians(self._track("trunk", times)).T
        up = np.column_stack([np.sin(lean), np.cos(lean) * np.cos(bow), -np.cos(lean) * np.sin(bow)])
        across = np.column_stack([np.cos(twist), -np.sin(lean) * np.cos(twist), -np.sin(twist)])
        hips = np.column_stack([np.cos(twist / 2), -np.sin(lean) / 2, -np.sin(twist / 2)])
        points = np.zeros((len(times), len(Joint), 3))
        points[:, : Joint.SHOULDER_LEFT] = up[:, None] * np.array([0.07, 0.15, 0.5, 0.68])[:, None]
        shrug = self.between(0, 0.05)  # metres that a shoulder rises with its arm
        for side, sign in _SIGN.items():
            arm = self._limb(f"{side} arm", times, sign, (0.26, 0.24))
            shoulder = 0.39 * up + sign * 0.17 * across
            shoulder[:, Y] += shrug * (arm[:, 1, Y] / 0.26 + 1)
            points[:, ARMS[side]] = shoulder[:, None] + arm
            leg = self._limb(f"{side} leg", times, sign, (0.48, 0.38))
            points[:, LEGS[side]] = sign * 0.08 * hips[:, None] + leg
        floor = points[:, [Joint.ANKLE_LEFT, Joint.ANKLE_RIGHT], Y].min(axis=1)
        points[..., Y] -= floor[:, None] + 0.85
        for axis, sway in ((X, 0.05), (Y, 0.015), (Z, 0.05)):
            points[..., axis] += self.between(0, sway) * np.sin(times * self.between(2, 12))[:, None]
        return points

    def _limb(self, part: str, times: Points, sign: int, lengths: tuple[float, float]) -> Points:
        """(frames, 4, 3), from the shoulder or hip."""
        bones = self._track(part, times) * (sign, 1, -1)
        bones *= np.array(lengths)[:, None] / np.linalg.norm(bones, axis=-1, keepdims=True)
        end = bones.sum(axis=1)
        return np.stack([np.zeros_like(end), bones[:, 0], end, end], axis=1)


def shadow_box(rng: np.random.Generator, seconds: float) -> Clip:
    puppet = Puppet(rng)
    for act in (_rest_arms, _take_stance):
        act(puppet)
    arms = {_punches: 7, _rest_arms: 2.5, _fidget: 2, _raise_arms: 1.5, _swing_joined_hands: 0.6, _wave: 1}
    body = {_kick: 3, _lift_leg: 2.5, _take_stance: 1, _sway: 1.5, _squat_or_lunge: 1.5}
    return puppet.perform({**arms, **body}, seconds)


def _guard(p: Puppet) -> Points:
    upper = p.between(-0.2, 0.45), -1, p.between(0, 0.9)
    return p.bones(upper, (p.between(-0.6, 0.15), p.between(0.4, 1.2), p.between(0.15, 0.9)), 0.05)


def _rest_arms(p: Puppet) -> None:
    """Into a guard, to the ribs, or hanging."""
    style, seconds = p.rng.choice(3, p=(0.6, 0.15, 0.25)), p.between(0.2, 0.8)
    for side in SIDES:
        poses = _guard(p), p.bones((0.2, -1, -0.3), (-0.1, 0.2, 1), 0.2), p.bones(_DOWN, (0.05, -1, 0.3))
        p.move(f"{side} arm", poses[style], p.t + p.between(0, 0.12), seconds)


def _take_stance(p: Puppet) -> None:
    stagger, width, bend = p.rng.normal(0, 0.25), p.between(0, 0.35), p.between(0, 0.3)
    for side, sign in _SIGN.items():
        legs = p.bones((width, -1, sign * stagger + bend), (width, -1, sign * stagger - bend), 0.03)
        p.move(f"{side} leg", legs, p.t, p.between(0.3, 0.6))
    p.move("trunk", np.array([70 * stagger, p.between(-3, 12), p.rng.normal(0, 2)]), p.t, 0.5)


def _punches(p: Puppet) -> None:
    """One straight punch or hook, or several that overlap."""
    side, count = p.side(), p.rng.choice([1, 1, 2, 3, 5])
    out = p.between(0.1, 0.25) if count > 1 or p.rng.random() < 0.6 else p.between(0.25, 0.5)
    stance, aim = p.pose("trunk"), p.rng.normal(0, 0.2)
    for _ in range(count):
        hold = p.between(0.02, 0.1) if count > 1 or p.rng.random() < 0.7 else p.between(0.1, 1.6)
        back = out * p.between(1, 1.5)
        inward, rise = _SIGN[side] * aim - p.between(0, 0.3), p.between(-0.15, 0.3)
        bend = p.between(0, 0.35)
        arm = p.bones((inward + bend / 2, rise - bend, 1), (inward - bend / 2, rise + bend / 2, 1), 0.04)
        if p.rng.random() < 0.1:
            arm = p.bones((0.5, 0, 1), (-0.9, 0.2, 0.7))
        p.visit(f"{side} arm", arm, out, hold, back)
        turned = stance + np.array([_SIGN[side] * p.between(5, 50), p.between(0, 10), p.rng.normal(0, 3)])
        p.move("trunk", turned, p.t, out)
        p.labels.append(Label("punch", side, p.t, p.t + out, p.t + out + hold + back))
        if count == 1 and p.rng.random() < 0.4:  # The idle arm comes up to cover, or is pulled back.
            idle = _guard(p) if p.rng.random() < 0.7 else p.bones((0.3, -1, -0.6), (0, 0, 1), 0.2)
            p.visit(f"{OTHER_SIDE[side]} arm", idle, out, hold, back)
        elif count == 1:  # Or its elbow lifts a little.
            idle = p.pose(f"{OTHER_SIDE[side]} arm") + np.array([[0.3, 0.4, 0.4], [0, 0, 0]]) * p.rng.random()
            p.visit(f"{OTHER_SIDE[side]} arm", idle, out, hold, back)
        if count > 1 and p.rng.random() < 0.8:
            p.t, side = p.t + out + hold + back * p.between(0.1, 0.9), OTHER_SIDE[side]
        else:
            p.t += out + hold + back + 0.05
    p.move("trunk", stance, p.t - back, back)


def _fidget(p: Puppet) -> None:
    """One hand goes to the guard, the face, the hip or the side."""
    poses = (
        _guard(p),
        _guard(p),
        p.bones((0.2, -0.8, 0.7), (-0.5, 1, -0.2)),
        p.bones((0.8, -1, -0.3), (-0.6, -0.8, 0.2)),
        p.bones(_DOWN, (0, 0, 1), 0.25),
        p.bones((0.1, -1, 0.3), (0, -1, 0.6), 0.25),
    )
    pose = poses[p.rng.integers(len(poses))]
    p.visit(f"{p.side()} arm", pose, p.between(0.2, 0.6), p.between(0, 0.6), p.between(0.2, 0.6))


def _wave(p: Puppet) -> None:
    """One hand goes up past the shoulder and waves, or a hanging arm is lifted straight to the side."""
    part, seconds = f"{p.side()} arm", p.between(0.3, 0.7)
    home = p.pose(part)
    if home[1, Y] < -0.5 and p.rng.random() < 0.6:
        p.visit(part, p.bones((1, 0, 0.1), (1, 0, 0.1)), 1.3 * seconds, p.between(0, 0.6), seconds)
        return
    upper = p.between(0.4, 1), p.between(-0.3, 1.5), 0.4
    p.move(part, p.bones(upper, (0, 1, 0.1)), p.t, seconds)
    for outward in (0.5, -0.4, 0.5, 0):
        p.move(part, p.bones(upper, (outward, 1, 0.1)), p.t, seconds / 2)
    p.move(part, home, p.t, seconds)


def _raise_arms(p: Puppet) -> None:
    """Both arms go to cover the face, out in front, out to the sides, or on from there to overhead."""
    ways: list[tuple[Direction, Direction]] = [
        ((0.1, -0.4, 1), (-0.3, 1, 0)),
        ((0, -0.1, 1), (-0.1, 0.2, 1)),
        ((1, -0.1, 0.2), (1, 0.3, 0.2)),
    ]
    way, seconds, overhead = ways[p.rng.integers(3)], p.between(0.25, 0.6), p.rng.random() < 0.5
    for side in SIDES:
        part, start = f"{side} arm", p.t + p.between(0, 0.06)
        home = p.pose(part)
        steps = [way, ((0.3, 1, 0.2), (0, 1, 0)), way] if overhead else [way]
        for step in steps:
            p.move(part, p.bones(*step, 0.07), start, seconds / (1 + overhead))
        p.move(part, home, start + 2 * seconds, seconds)


def _swing_joined_hands(p: Puppet) -> None:
    homes, height = [p.pose(f"{side} arm") for side in SIDES], p.between(-0.5, 0.2)
    toward = p.side()
    for _ in range(3):
        seconds, far = p.between(0.25, 0.8), p.between(0.3, 2)
        p.move(f"{toward} arm", p.bones((far, height - 0.3, 0.6), (far - 0.9, height, 1)), p.t, seconds)
        toward = OTHER_SIDE[toward]
        p.move(f"{toward} arm", p.bones((-far, height, 1), (-far - 0.6, height, 0.8)), p.t, seconds)
        p.move("trunk", np.array([_SIGN[toward] * 25 * far, 0, 0]), p.t, seconds)
        p.t += seconds + p.between(0, 0.3)
    for side, home in zip(SIDES, homes, strict=True):
        p.move(f"{side} arm", home, p.t, 0.5)
    _take_stance(p)


def _sway(p: Puppet) -> None:
    pose = p.pose("trunk") + p.rng.normal(0, (25, 10, 14))
    p.visit("trunk", pose, p.between(0.2, 0.6), p.between(0, 0.6), p.between(0.2, 0.6))


def _kick(p: Puppet) -> None:
    """To the front or the side, with the leg swung straight or snapped out from a raised knee."""
    side, out, hold = p.side(), p.between(0.25, 0.6), p.between(0.02, 0.15)
    part, bearing = f"{side} leg", np.radians(p.rng.choice([0, 0, 45, 90]) + p.rng.normal(0, 10))
    angle = np.radians(p.between(55, 110))  # from hanging

    def aimed(angle: float) -> Direction:
        return np.sin(angle) * np.sin(bearing), -np.cos(angle), np.sin(angle) * np.cos(bearing)

    home, leg = p.pose(part), p.bones(aimed(angle), aimed(angle - p.between(0, 0.3)), 0.03)
    if p.rng.random() < 0.5:
        chamber = p.bones(aimed(angle), aimed(angle - 1.6), 0.05)
        p.move(part, chamber, p.t, 0.65 * out)
        p.move(part, leg, p.t, 0.35 * out)
        p.move(part, chamber, p.t + out + hold, 0.4 * out)
        p.move(part, home, p.t, 0.7 * out)
    else:
        p.visit(part, leg, out, hold, 1.1 * out)
    away = np.array([0, -np.cos(bearing), -_SIGN[side] * np.sin(bearing)]) * p.between(0, 30)
    p.visit("trunk", p.pose("trunk") + away, out, hold, 1.1 * out)
    p.labels.append(Label("kick", side, p.t, p.t + out, p.t + 2.1 * out + hold))


def _raised_knee(p: Puppet) -> Points:
    return p.bones((0.1, p.between(-1, 0.5), 1), (0, -1, p.between(-0.7, 0.15)))


def _lift_leg(p: Puppet) -> None:
    """A raised knee, a heel flicked back, or a step."""
    poses = (
        _raised_knee(p),
        p.bones((0.1, -1, 0), (0, p.between(-0.8, 0.3), -1)),
        p.bones((0.2, -1, 0.3), (0.2, -1, -0.1), 0.12),
    )
    pose = poses[p.rng.choice(3, p=(0.5, 0.2, 0.3))]
    p.visit(f"{p.side()} leg", pose, p.between(0.2, 0.5), p.between(0, 0.4), p.between(0.2, 0.5))


def _squat_or_lunge(p: Puppet) -> None:
    timing = p.between(0.3, 0.8), p.between(0, 0.4), p.between(0.3, 0.8)
    front, depth, lunges = p.side(), p.between(0.6, 3), p.rng.random() < 0.5
    bent = p.bones((0.3, -1, depth), (0, -1, -0.5))
    trailing = p.bones((0.1, -1, p.between(-1.2, 0)), (0, p.between(-0.7, -0.1), -1))
    p.visit(f"{front} leg", bent, *timing)
    rear = f"{OTHER_SIDE[front]} leg"
    if lunges and p.rng.random() < 0.5:  # On the way up, the rear knee is driven through.
        home = p.pose(rear)
        p.move(rear, trailing, p.t, timing[0])
        p.move(rear, _raised_knee(p), p.t + timing[0] + timing[1], timing[2])
        p.move(rear, home, p.t, timing[2])
    else:
        p.visit(rear, trailing if lunges else bent, *timing)
    p.visit("trunk", p.pose("trunk") + np.array([0, p.between(5, 45), 0]), *timing)
