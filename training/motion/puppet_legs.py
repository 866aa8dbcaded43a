"""What the puppet does with its legs and trunk, standing or seated."""

import numpy as np

from evenhand.body import OTHER_SIDE, SIDES, SIGN, Direction, Points
from training.motion.puppet import Puppet
from training.motion.puppet_arms import punches


def take_stance(p: Puppet) -> None:
    stagger, width, bend = p.rng.normal(0, 0.25), p.between(0, 0.35), p.between(0, 0.3)
    for side, sign in SIGN.items():
        legs = p.bones((width, -1, sign * stagger + bend), (width, -1, sign * stagger - bend), 0.03)
        p.move(f"{side} leg", legs, p.t, p.between(0.3, 0.6))
    p.move("trunk", np.array([70 * stagger, p.between(-3, 12), p.rng.normal(0, 2)]), p.t, 0.5)


def sway(p: Puppet) -> None:
    pose = p.pose("trunk") + p.rng.normal(0, (25, 10, 14))
    p.visit("trunk", pose, p.between(0.2, 0.6), p.between(0, 0.6), p.between(0.2, 0.6))


def kick(p: Puppet) -> None:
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
    away = np.array([0, -np.cos(bearing), -SIGN[side] * np.sin(bearing)]) * p.between(0, 30)
    p.visit("trunk", p.pose("trunk") + away, out, hold, 1.1 * out)
    p.label("kick", side, p.t, out, 1.1 * out + hold)


def _raised_knee(p: Puppet) -> Points:
    degrees = p.between(62, 140)  # from hanging
    thigh, shin = np.radians([degrees, p.between(-45, max(degrees - 100, 0))])
    return p.bones(
        (p.between(-0.15, 0.3), -np.cos(thigh), np.sin(thigh)), (0, -np.cos(shin), np.sin(shin)), 0.05
    )


def knee_strike(p: Puppet) -> None:
    side, out, hold = p.side(), p.between(0.2, 0.55), p.between(0.05, 0.4)
    p.visit(f"{side} leg", _raised_knee(p), out, hold, 1.1 * out)
    p.visit("trunk", p.pose("trunk") + p.rng.normal(0, (10, 10, 4)), out, hold, 1.1 * out)
    p.label("knee", side, p.t, out, hold + 1.1 * out)


def lift_leg(p: Puppet) -> None:
    """Marching, a heel flicked back, or a step."""
    poses = (
        p.bones((0.1, -1, p.between(0.4, 1)), (0, -1, p.between(-0.7, 0.15))),
        p.bones((0.1, -1, 0), (0, p.between(-0.8, 0.3), -1)),
        p.bones((0.2, -1, 0.3), (0.2, -1, -0.1), 0.12),
    )
    pose = poses[p.rng.choice(3, p=(0.4, 0.25, 0.35))]
    p.visit(f"{p.side()} leg", pose, p.between(0.2, 0.5), p.between(0, 0.4), p.between(0.2, 0.5))


def _bent(p: Puppet) -> Points:
    return p.bones((0.3, -1, p.between(0.6, 3)), (0, -1, -0.5))


def squat(p: Puppet) -> None:
    """Sometimes with punches from down there."""
    homes = {part: p.pose(part) for part in ("left leg", "right leg", "trunk")}
    bent, down = _bent(p), p.between(0.3, 0.8)
    for side in SIDES:
        p.move(f"{side} leg", bent, p.t, down)
    p.move("trunk", homes["trunk"] + np.array([0, p.between(5, 45), 0]), p.t, down)
    p.t += down + p.between(0, 0.4)
    if p.rng.random() < 0.5:
        punches(p)
    p.t, up = p.still_at, p.between(0.3, 0.8)
    for part, home in homes.items():
        p.move(part, home, p.t, up)


def lunge(p: Puppet) -> None:
    """Often the rear knee is driven through on the way up."""
    timing = down, hold, up = p.between(0.3, 0.8), p.between(0, 0.4), p.between(0.3, 0.8)
    rear = p.side()
    trailing = p.bones((0.1, -1, p.between(-1.5, 0)), (0, p.between(-0.7, -0.1), -1))
    p.visit(f"{OTHER_SIDE[rear]} leg", _bent(p), *timing)
    p.visit("trunk", p.pose("trunk") + np.array([0, p.between(5, 45), 0]), *timing)
    if p.rng.random() < 0.4:
        p.visit(f"{rear} leg", trailing, *timing)
        return
    home = p.pose(f"{rear} leg")
    p.move(f"{rear} leg", trailing, p.t, down)
    p.move(f"{rear} leg", _raised_knee(p), p.t + down + hold, up)
    p.move(f"{rear} leg", home, p.t, up)
    p.label("knee", rear, p.t + down + hold, up, up)


def sit(p: Puppet) -> None:
    width, slope = p.between(0, 0.4), p.between(-0.35, 0)
    for side in SIDES:
        p.move(f"{side} leg", p.bones((width, slope, 1), (0, -1, p.between(-0.4, 0.2)), 0.03), p.t, 0.5)
    p.move("trunk", np.array([p.rng.normal(0, 5), p.between(-10, 12), p.rng.normal(0, 2)]), p.t, 0.5)


def seated_strike(p: Puppet) -> None:
    """The shin swings out, or the knee comes up."""
    side, out, hold = p.side(), p.between(0.2, 0.5), p.between(0.05, 0.3)
    width, slope, _ = p.pose(f"{side} leg")[0].tolist()
    kind, rise = ("kick", p.between(0, 0.4)) if p.rng.random() < 0.6 else ("knee", p.between(0.5, 1))
    shin = (width, slope + rise - p.between(0, 0.3), 1) if kind == "kick" else (0, -1, 0.1)
    p.visit(f"{side} leg", p.bones((width, slope + rise, 1), shin, 0.04), out, hold, out)
    p.label(kind, side, p.t, out, hold + out)
