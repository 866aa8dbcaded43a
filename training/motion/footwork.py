"""What the animated figure does with its legs: kicks, knee strikes, squats, jumps and their lookalikes."""

import numpy as np

from evenhand.body import OTHER_SIDE, SIDES, SIGN, Points
from training.motion.animator import HIP, LEG, Animator, reaching
from training.motion.boxing import guard_hand, straight
from training.motion.take import Span

_GRAVITY = 9.8


def _foot(a: Animator, side: str, raised: float, bearing: float, share: float = 1) -> Points:
    """With the leg at `raised` degrees from hanging, toward `bearing` degrees outward from ahead."""
    up, out = np.radians([raised, bearing])
    direction = np.array([np.sin(up) * np.sin(out), -np.cos(up), np.sin(up) * np.cos(out)])
    return np.asarray(np.array([HIP, LEG + a.home["hips"][1], 0]) + share * LEG * direction)


def _balance(a: Animator, side: str, lean: Points, out: float, hold: float, back: float) -> None:
    """The weight goes over the other foot, and the arms may swing."""
    standing = a.home[f"{OTHER_SIDE[side]} foot"]
    a.visit("hips", (-SIGN[side] * standing[0] * 0.6, -0.01, standing[2] * 0.6), out, hold, back)
    a.offset("trunk", lean, out, hold, back)
    swings = a.chance(0.45)
    for arm in SIDES:
        if swings and a.chance(0.8):
            direction = a.between(0.1, 1), a.between(-1.2, 0), a.rng.normal(0.4 if arm != side else -0.3, 0.4)
            a.visit(f"{arm} hand", reaching(arm, direction, share=a.between(0.7, 1)), out, hold, back)


def kick(a: Animator) -> None:
    """Swung straight, or snapped out from a raised knee."""
    side, out, hold = a.side(), a.between(0.25, 0.55), a.between(0.02, 0.15)
    bearing, raised = a.rng.choice([0, 0, 0, 45, 90, 90]) + a.rng.normal(0, 10), a.between(42, 105)
    channel, there = f"{side} foot", _foot(a, side, raised, bearing)
    if a.chance(0.45):
        chamber = _foot(a, side, raised / 2.2, bearing, 1 - raised / 220)
        steps = (0.6 * out, chamber), (0.4 * out, there), (hold, there), (0.4 * out, chamber)
        a.path(channel, a.t, *steps, (0.7 * out, a.home[channel]))
    else:
        out, hold = (a.between(0.55, 0.9), a.between(0.05, 0.4)) if a.chance(0.3) else (out, hold)
        half = _foot(a, side, raised / 2, bearing, 0.98)
        steps = (0.55 * out, half), (0.45 * out, there), (hold, there), (0.5 * out, half)
        a.path(channel, a.t, *steps, (0.6 * out, a.home[channel]))
    away = np.array(
        [SIGN[side] * a.between(0, 1.5), -np.cos(np.radians(bearing)), -SIGN[side] * bearing / 90]
    )
    _balance(a, side, away * a.between(0, 0.3) * raised, out, hold, 1.1 * out)
    a.label("kick", side, out, hold + 1.1 * out)


def knee(a: Animator) -> None:
    """Sometimes the other elbow or hand comes to meet it."""
    side, out, hold = a.side(), a.between(0.22, 0.7), a.between(0.03, 0.4)
    foot = a.between(0, 0.18), a.between(0.36, 0.6), a.between(0.1, 0.36)
    a.visit(f"{side} foot", foot, out, hold, 1.1 * out)
    _balance(a, side, np.array([0, a.rng.normal(2, 6), 0]), out, hold, 1.1 * out)
    if a.chance(0.3):
        a.offset("trunk", (-SIGN[side] * a.between(15, 45), a.between(5, 25), 0), out, hold, 1.1 * out)
        hand = (0, -0.35, 0.35, 20, 1) if a.chance(0.5) else guard_hand(a, "temple")
        a.visit(f"{OTHER_SIDE[side]} hand", hand, out, hold, 1.1 * out)
    a.label("knee", side, out, hold + 1.1 * out)


def step_about(a: Animator) -> None:
    """Marching, jogging, heels flicked back, or toes tapped to the side."""
    seconds = a.between(0.16, 0.45)
    change = [
        (0, a.between(0.04, 0.2), 0.03),
        (0, a.between(0.15, 0.42), -0.35),
        (a.between(0.25, 0.5), 0.04, 0),
    ]
    style, side, pumps = a.rng.integers(3), a.side(), a.between(0, 0.14) * a.chance(0.6)
    seconds *= 1 + (style == 2) * 0.6
    for _ in range(a.rng.integers(2, 6)):
        a.offset(f"{side} foot", change[style], seconds, 0.03, seconds)
        a.offset("hips", (-SIGN[side] * 0.03, -0.02, 0), seconds, 0.03, seconds)
        a.offset(f"{OTHER_SIDE[side]} hand", (0, pumps / 2, pumps, 0, 0), seconds, 0.03, seconds)
        a.t, side = a.t + 1.8 * seconds, OTHER_SIDE[side]


def walk(a: Animator) -> None:
    """Straight ahead, with swinging arms."""
    stride, beat, lift = a.between(0.4, 0.75), a.between(0.4, 0.65), a.between(0.08, 0.22)
    side, swing = a.side(), a.between(0.03, 0.25)
    for step in range(a.rng.integers(4, 7)):
        width, _, start = a.home[f"{side} foot"]
        end, foot, hand = (step + 1) * stride, f"{side} foot", f"{OTHER_SIDE[side]} hand"
        passing, landing = (width, lift, start + 0.3 * (end - start)), np.array([width, 0, end])
        a.path(foot, a.t, (0.35 * beat, passing), (0.65 * beat, landing))
        a.home[foot] = landing
        a.settle("hips", (0, 0, end - stride / 2), beat)
        a.path(hand, a.t, (beat, a.home[hand] + (0, swing / 3, swing, 0, 0)))
        a.path(f"{side} hand", a.t, (beat, a.home[f"{side} hand"] - (0, 0, swing / 2, 0, 0)))
        a.t, side = a.t + beat, OTHER_SIDE[side]


def bounce(a: Animator) -> None:
    """A boxer's shuffle, from foot to foot."""
    beat, sway, height = a.between(0.17, 0.26), a.between(0, 0.14), a.between(0, 0.028)
    for count in range(a.rng.integers(3, 8)):
        way = (-1) ** (count // 2)
        place = a.home["hips"] + (way * sway, 0, 0)
        a.path(
            "hips", a.t, (beat, place - (0, a.between(0.02, 0.06), 0)), (beat, place), (beat, a.home["hips"])
        )
        a.path("flight", a.t + beat, (beat, [height]), (beat, [0]))
        a.offset(f"{SIDES[way < 0]} foot", (-sway, a.between(0, 0.08), 0), beat, 0.01, beat)
        a.t += 2 * beat


def squat(a: Animator) -> None:
    """From a half squat to a deep one, quick or slow, and sometimes with a punch from down there."""
    depth, down = a.between(0.17, 0.45), a.rng.choice([a.between(0.25, 0.6), a.between(0.6, 1.5)])
    timing = down, a.between(0.1, 0.9), down * a.between(0.8, 1.1)
    hips = (0, -depth, -depth * a.between(0.2, 0.6))
    trunk = a.home["trunk"] + (0, depth * a.between(30, 110), 0)
    if a.chance(0.15):
        homes = a.home["hips"], a.home["trunk"]
        a.settle("hips", hips, down)
        a.settle("trunk", trunk, down)
        a.t += down + 0.2
        a.t += sum(straight(a, a.side(), a.between(0.15, 0.25)))
        a.settle("hips", homes[0], down)
        a.settle("trunk", homes[1], down)
        return
    a.visit("hips", hips, *timing)
    a.visit("trunk", trunk, *timing)
    hanging = a.home["left hand"][1] < -0.4
    if hanging and a.chance(0.7):
        style = a.rng.choice(["ahead", "ahead", "chin", "chest"])
        for side in SIDES:
            half, ahead = reaching(side, (0, -1, 1)), reaching(side, (-0.1, 0, 1))
            steps = (down / 2, half), (down / 2, ahead), (timing[1], ahead), (down / 2, half)
            if style == "ahead":
                a.path(f"{side} hand", a.t, *steps, (down / 2, a.home[f"{side} hand"]))
            else:
                a.visit(f"{side} hand", guard_hand(a, style), *timing)


def _fly(a: Animator, height: float) -> float:
    """Returns the seconds in the air."""
    up = (2 * height / _GRAVITY) ** 0.5
    a.path("flight", a.t, *((up / 2, [height * share]) for share in (0.75, 1, 0.75, 0)))
    a.label("jump", None, up, up)
    return float(2 * up)


def jump(a: Animator) -> None:
    """With a dip before and after. The knees may be tucked up, and the arms thrown up."""
    dip, down, height = a.between(0.06, 0.26), a.between(0.18, 0.35), a.between(0.09, 0.38)
    hips, began = a.home["hips"], a.t
    a.offset("trunk", (0, 110 * dip, 0), down, 0.01, 0.2)
    a.path("hips", a.t, (down, hips - (0, dip, dip / 3)), (0.18, (0, 0, 0)))
    if a.chance(0.6):
        thrown = 0.3, a.between(-0.8, 3), 1
        for side in SIDES:
            swing = (down, reaching(side, (0.1, -1, -0.5))), (0.15, reaching(side, (0.1, -1, 0.6), share=0.9))
            top = reaching(side, thrown, share=a.between(0.55, 0.95))
            a.path(f"{side} hand", a.t, *swing, (0.2, top), (0.55, a.home[f"{side} hand"]))
    a.t += down + 0.18
    flight = _fly(a, height)
    if height > 0.18 and a.chance(0.5):
        tuck = 0, a.between(0.2, 0.55), a.between(-0.15, 0.25)
        for side in SIDES:
            a.offset(f"{side} foot", a.near(tuck), flight / 2, 0.01, flight / 2)
    a.t += flight
    a.offset("hips", (0, -dip * a.between(0.5, 1), 0), 0.15, 0.01, 0.3)
    a.offset("trunk", (0, 70 * dip, 0), 0.15, 0.01, 0.3)
    a.spans.append(Span("upright", None, began, a.t, a.t + 0.45))


def jumping_jacks(a: Animator) -> None:
    height, spread, top = a.between(0.055, 0.13), a.between(0.3, 0.5), a.rng.choice([95, 150, 175])
    ground = a.between(0.16, 0.26)
    for count in range(2 * a.rng.integers(1, 4)):
        a.offset("hips", (0, -a.between(0.04, 0.09), 0), ground / 2, 0.01, ground / 2)
        a.t += ground
        flight, opens = _fly(a, height), count % 2 == 0
        for side in SIDES:
            a.path(f"{side} foot", a.t, (flight, (spread, 0, 0) if opens else a.home[f"{side} foot"]))
            angles = np.radians(np.linspace(10, top, 4))[:: 1 if opens else -1][1:]
            sweep = [
                ((flight + ground) / 3, reaching(side, (np.sin(x), -np.cos(x), 0.15), swivel=60))
                for x in angles
            ]
            a.path(
                f"{side} hand", a.t - ground / 2, *sweep, (0.02, sweep[-1][1]), (0.4, a.home[f"{side} hand"])
            )
        a.t += flight


def lunge(a: Animator) -> None:
    """Often the rear knee is driven through on the way up."""
    rear, down, hold, stride = a.side(), a.between(0.4, 0.8), a.between(0.02, 0.3), a.between(0.65, 0.9)
    foot, planted = f"{rear} foot", a.home[f"{OTHER_SIDE[rear]} foot"][2]
    behind = 0.12, 0.06, planted - stride
    a.path(
        foot,
        a.t,
        (down / 2, (0.12, 0.14, planted - stride / 2)),
        (down / 2, behind),
        (hold, behind),
        (down, a.home[foot]),
    )
    a.visit("hips", (0, -a.between(0.2, 0.4), planted - stride * 0.45), down, hold, down)
    a.offset("trunk", (0, a.between(0, 25), 0), down, hold, down)
    for side in SIDES:
        hand = (0.15, -0.1, 0.3, 10, 1) if side == rear else (0.23, -0.4, -0.12, 10, 1)
        a.visit(f"{side} hand", a.near(hand), down, hold, down)
    a.label("upright", None, down, hold + down)
    if a.chance(0.5):
        a.t += down + hold
        a.visit(foot, (0.1, a.between(0.38, 0.55), planted + 0.25), 0.9 * down, 0.1, 0.6 * down)
        a.label("knee", rear, 0.9 * down, 0.6 * down)


def bend(a: Animator) -> None:
    """A lean to the side, a twist, or a bow on straight legs."""
    way, seconds = a.rng.choice([-1, 1]), a.between(0.3, 1)
    change = [(0, 0, way * a.between(10, 32)), (way * a.between(20, 60), 0, 0), (0, a.between(20, 80), 0)]
    twist, bow, lean = change[a.rng.choice(3, p=(0.45, 0.35, 0.2))]
    timing = seconds, a.between(0.1, 0.8), seconds
    a.offset("trunk", (twist, bow, lean), *timing)
    a.offset("hips", (-lean / 400, 0, -bow / 500), *timing)


def sit(a: Animator) -> None:
    """For the whole take."""
    for side in SIDES:
        a.settle(f"{side} foot", (a.between(0.1, 0.25), 0, a.between(0.3, 0.5)), 0)
    a.settle("hips", (0, -a.between(0.33, 0.42), 0), 0)
    a.settle("trunk", (a.rng.normal(0, 5), a.between(-10, 10), 0), 0)
    a.spans.append(Span("upright", None, -1, 0, 1e3))


def seated_strike(a: Animator) -> None:
    side, out, hold, kicks = a.side(), a.between(0.22, 0.5), a.between(0.05, 0.3), a.chance(0.6)
    foot = (
        (0.14, a.between(0.3, 0.55), 0.82)
        if kicks
        else a.home[f"{side} foot"] + (0, a.between(0.2, 0.3), -0.03)
    )
    a.visit(f"{side} foot", foot, out, hold, out)
    a.label("kick" if kicks else "knee", side, out, hold + out)
