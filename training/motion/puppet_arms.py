"""What the puppet does with its arms in the basic set, and between strikes."""

import numpy as np

from evenhand.body import OTHER_SIDE, SIDES, SIGN, Direction, Points, Y
from training.motion.puppet import Puppet

_DOWN = (0.1, -1, 0)


def guard(p: Puppet) -> Points:
    upper = p.between(-0.2, 0.45), -1, p.between(0, 0.9)
    return p.bones(upper, (p.between(-0.6, 0.15), p.between(0.4, 1.2), p.between(0.15, 0.9)), 0.05)


def rest_arms(p: Puppet) -> None:
    """Into a guard, to the ribs, or hanging."""
    style, seconds = p.rng.choice(3, p=(0.6, 0.15, 0.25)), p.between(0.2, 0.8)
    for side in SIDES:
        poses = guard(p), p.bones((0.2, -1, -0.3), (-0.1, 0.2, 1), 0.2), p.bones(_DOWN, (0.05, -1, 0.3))
        p.move(f"{side} arm", poses[style], p.t + p.between(0, 0.12), seconds)


def punches(p: Puppet) -> None:
    """One straight punch or hook, or several that overlap."""
    side, count = p.side(), p.rng.choice([1, 1, 2, 3, 5])
    out = p.between(0.1, 0.25) if count > 1 or p.rng.random() < 0.6 else p.between(0.25, 0.5)
    stance, aim = p.pose("trunk"), p.rng.normal(0, 0.2)
    for _ in range(count):
        hold = p.between(0.02, 0.1) if count > 1 or p.rng.random() < 0.7 else p.between(0.1, 1.6)
        back = out * p.between(1, 1.5)
        inward, rise = SIGN[side] * aim - p.between(0, 0.3), p.between(-0.15, 0.3)
        bend = p.between(0, 0.35)
        arm = p.bones((inward + bend / 2, rise - bend, 1), (inward - bend / 2, rise + bend / 2, 1), 0.04)
        if p.rng.random() < 0.1:
            arm = p.bones((0.5, 0, 1), (-0.9, 0.2, 0.7))
        p.visit(f"{side} arm", arm, out, hold, back)
        turned = stance + np.array([SIGN[side] * p.between(5, 50), p.between(0, 10), p.rng.normal(0, 3)])
        p.move("trunk", turned, p.t, out)
        p.label("punch", side, p.t, out, hold + back)
        if count == 1 and p.rng.random() < 0.4:  # The idle arm comes up to cover, or is pulled back.
            idle = guard(p) if p.rng.random() < 0.7 else p.bones((0.3, -1, -0.6), (0, 0, 1), 0.2)
            p.visit(f"{OTHER_SIDE[side]} arm", idle, out, hold, back)
        elif count == 1:  # Or its elbow lifts a little.
            idle = p.pose(f"{OTHER_SIDE[side]} arm") + np.array([[0.3, 0.4, 0.4], [0, 0, 0]]) * p.rng.random()
            p.visit(f"{OTHER_SIDE[side]} arm", idle, out, hold, back)
        if count > 1 and p.rng.random() < 0.8:
            p.t, side = p.t + out + hold + back * p.between(0.1, 0.9), OTHER_SIDE[side]
        else:
            p.t += out + hold + back + 0.05
    p.move("trunk", stance, p.t - back, back)


def fidget(p: Puppet) -> None:
    """One hand goes to the guard, the face, the hip or the side."""
    poses = (
        guard(p),
        guard(p),
        p.bones((0.2, -0.8, 0.7), (-0.5, 1, -0.2)),
        p.bones((0.8, -1, -0.3), (-0.6, -0.8, 0.2)),
        p.bones(_DOWN, (0, 0, 1), 0.25),
        p.bones((0.1, -1, 0.3), (0, -1, 0.6), 0.25),
    )
    pose = poses[p.rng.integers(len(poses))]
    p.visit(f"{p.side()} arm", pose, p.between(0.2, 0.6), p.between(0, 0.6), p.between(0.2, 0.6))


def wave(p: Puppet) -> None:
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


def raise_arms(p: Puppet) -> None:
    """Both arms go to cover the face, out in front, out to the sides, or on from there to overhead."""
    ways: list[tuple[Direction, Direction]] = [
        ((0.1, -0.4, 1), (-0.3, 1, 0)),
        ((0, -0.1, 1), (-0.1, 0.2, 1)),
        ((1, -0.1, 0.2), (1, 0.3, 0.2)),
    ]
    way, seconds = ways[p.rng.integers(3)], p.between(0.25, 0.6)
    bent = p.pose("left arm")[1, Y] > -0.5  # Bent arms that only go out in front are a two-handed punch.
    overhead = p.rng.random() < 0.5 or (bent and way is ways[1])
    for side in SIDES:
        part, start = f"{side} arm", p.t + p.between(0, 0.06)
        home = p.pose(part)
        steps = [ways[0] if bent else way, ((0.3, 1, 0.2), (0, 1, 0)), way] if overhead else [way]
        for step in steps:
            p.move(part, p.bones(*step, 0.07), start, seconds / (1 + overhead))
        p.move(part, home, start + 2 * seconds, seconds)


def swing_joined_hands(p: Puppet) -> None:
    homes, height = [p.pose(f"{side} arm") for side in SIDES], p.between(-0.5, 0.2)
    toward, stance = p.side(), p.pose("trunk")
    for _ in range(3):
        seconds, far = p.between(0.25, 0.8), p.between(0.3, 2)
        fold = p.between(0, 1)  # With the elbows bent, the hands pass close to the shoulder.
        near = (far, height - 0.3 - fold * far, 0.6), (far - 0.9 - fold * far, height + 1.5 * fold, 1)
        across = (-far, height, 1), (-far - 0.6, height + fold * far / 2, 0.8 - fold)
        p.move(f"{toward} arm", p.bones(*near), p.t, seconds)
        toward = OTHER_SIDE[toward]
        p.move(f"{toward} arm", p.bones(*across), p.t, seconds)
        p.move("trunk", np.array([SIGN[toward] * 25 * far, 0, 0]), p.t, seconds)
        p.t += seconds + p.between(0, 0.3)
    for side, home in zip(SIDES, homes, strict=True):
        p.move(f"{side} arm", home, p.t, 0.5)
    p.move("trunk", stance, p.t, 0.5)
