"""What the animated figure does as a boxer: stances, guards, straight punches, hooks and uppercuts."""

import numpy as np

from evenhand.body import OTHER_SIDE, SIDES, SIGN, Points
from training.motion.animator import HANGING, Animator, reaching


def stand(a: Animator) -> None:
    """Square, or with one foot and shoulder ahead."""
    lead, stagger = a.rng.choice(SIDES), a.between(0.08, 0.33) * a.chance(0.7)
    width = a.between(0.1, 0.3)
    for side in SIDES:
        a.settle(f"{side} foot", (width, 0, stagger if side == lead else -stagger), 0.4)
    a.settle("hips", (0, -a.between(0, 0.04 + 0.25 * stagger), 0), 0.4)
    twist = SIGN[lead] * stagger * a.between(60, 170)
    a.settle("trunk", (twist, a.between(-2, 6 + 60 * stagger), a.rng.normal(0, 2)), 0.4)


def guard_hand(a: Animator, style: str, *, lead: bool = False) -> Points:
    places = {
        "chin": (
            a.between(0.04, 0.13),
            a.between(0, 0.14),
            a.between(0.15, 0.24) + lead * a.between(0, 0.14),
        ),
        "temple": (a.between(0.07, 0.14), a.between(0.12, 0.22), a.between(0.13, 0.22)),
        "chest": (a.between(0.05, 0.18), a.between(-0.17, -0.04), a.between(0.2, 0.32)),
        "ribs": (a.between(0.17, 0.24), a.between(-0.32, -0.2), a.between(0.05, 0.2)),
        "hanging": HANGING[:3],
    }
    follows = a.between(0.35, 0.9) if style in ("chin", "temple", "chest") else 1
    return np.array([*places[style], a.between(0, 25), follows])


def change_guard(a: Animator) -> None:
    style = a.rng.choice(["chin", "temple", "chest", "ribs", "hanging"], p=(0.5, 0.12, 0.2, 0.08, 0.1))
    seconds = a.between(0.25, 0.7)
    for side in SIDES:
        lead = a.home[f"{side} foot"][2] > 0
        own = "chest" if lead and style == "chin" and a.chance(0.15) else style
        a.settle(f"{side} hand", guard_hand(a, own, lead=lead), seconds * a.between(0.85, 1.15))


def _turn(a: Animator, side: str, most: float) -> float:
    """The twist that brings this shoulder forward. A rear shoulder has further to come."""
    stance = a.home["trunk"][0]
    behind = max(-SIGN[side] * stance, 0)
    return float(stance + SIGN[side] * (behind * a.between(0.6, 1.2) + most * a.between(0.1, 1)))


def _throw(a: Animator, side: str, twist: float, out: float, hold: float, back: float) -> None:
    """What the rest of the body does behind a punch."""
    _, bow, lean = a.home["trunk"]
    a.visit("trunk", (twist, bow + a.between(-2, 12), lean + a.rng.normal(0, 4)), out, hold, back)
    a.offset("hips", (a.rng.normal(0, 0.025), -a.between(0, 0.04), a.between(0, 0.09)), out, hold, back)
    idle = f"{OTHER_SIDE[side]} hand"
    if a.chance(0.2):  # It covers, or is pulled back.
        a.path(
            idle,
            a.t,
            (out, guard_hand(a, a.rng.choice(["chin", "chin", "ribs"]))),
            (hold + back, a.home[idle]),
        )


def straight(a: Animator, side: str, pace: float) -> tuple[float, float]:
    """Returns the seconds out, and the seconds back."""
    out, hold = pace * a.between(0.85, 1.15), a.between(0.01, 0.08)
    if pace > 0.22 and a.chance(0.4):
        hold = a.between(0.1, 1.2)
    back, twist, hand = out * a.between(1, 1.6), _turn(a, side, 35), f"{side} hand"
    if a.home[hand][1] < -0.4:  # A hanging fist comes up first.
        a.path(hand, a.t, (out, guard_hand(a, a.rng.choice(["chest", "ribs"]))))
        a.t += out * a.between(0.7, 1.5)
    aim = a.rng.normal(-0.15, 0.17), a.rng.normal(0.08, 0.17), 1
    a.visit(hand, reaching(side, aim, twist, a.between(0.9, 1.02), a.between(10, 80)), out, hold, back)
    _throw(a, side, twist, out, hold, back)
    if a.home[f"{side} foot"][2] > 0 and a.chance(0.3):  # The leading foot steps in.
        foot, step = a.home[f"{side} foot"], np.array([0, 0, a.between(0.08, 0.25)])
        air, there = foot + step / 2 + (0, 0.03, 0), foot + step
        a.path(
            f"{side} foot",
            a.t,
            (out / 2, air),
            (out / 2, there),
            (hold, there),
            (back / 2, air),
            (back / 2, foot),
        )
        a.offset("hips", step * 0.6, out, hold, back)
    a.label("punch", side, out, hold + back)
    return out + hold, back


def hook(a: Animator, side: str, pace: float) -> tuple[float, float]:
    out, height, wide = pace * a.between(1.2, 1.7), a.rng.normal(0.04, 0.08), a.between(0.27, 0.55)
    back, twist, swivel = out * a.between(0.9, 1.3), _turn(a, side, 45) + SIGN[side] * 15, a.between(65, 105)
    if a.chance(0.5):  # Its shoulder is drawn back first.
        wind = a.between(0.1, 0.3)
        a.offset("trunk", (-SIGN[side] * a.between(10, 35), a.between(0, 10), 0), wind, 0.01, out)
        a.t += wind
    beside = wide, height - a.between(0, 0.12), a.between(0.12, 0.32), 0.7 * swivel, 0.2
    front = a.between(0.05, 0.22), height, a.between(0.42, 0.52), swivel, 0
    across = a.between(-0.22, 0), height, a.between(0.3, 0.46), swivel, 0
    steps = (0.5 * out, beside), (0.28 * out, front), (0.22 * out, across), (0.04, across)
    a.path(f"{side} hand", a.t, *steps, (back, a.home[f"{side} hand"]))
    _throw(a, side, twist, out, 0.04, back)
    a.label("swing", side, out, back)
    return out, back


def uppercut(a: Animator, side: str, pace: float) -> tuple[float, float]:
    dip, out, back = pace * a.between(0.8, 1.6), pace * a.between(0.9, 1.3), pace * a.between(1.1, 1.8)
    low = a.between(0.13, 0.26), a.between(-0.38, -0.14), a.between(0.12, 0.28), 5, 0.5
    rising = a.between(0.04, 0.14), a.between(-0.14, -0.02), a.between(0.38, 0.46), 5, 0.1
    high = a.between(-0.06, 0.08), a.between(0.1, 0.34), a.between(0.3, 0.44), a.between(0, 20), 0
    steps = (dip, low), (out / 2, rising), (out / 2, high), (a.between(0.02, 0.12), high)
    a.path(f"{side} hand", a.t, *steps, (back, a.home[f"{side} hand"]))
    a.offset("trunk", np.array([-SIGN[side] * 15, 10, SIGN[side] * 10]) * a.rng.random(3), dip, 0.01, out)
    a.offset("hips", (0, -a.between(0, 0.09), 0), dip, 0.01, out)
    a.t += dip
    _throw(a, side, _turn(a, side, 35), out, 0.04, back)
    a.label("uppercut", side, out, back)
    return out, back


def single_straight(a: Animator) -> None:
    straight(a, a.side(), a.between(0.13, 0.4))


def combination(a: Animator) -> None:
    """One punch, or several that overlap."""
    side, count = a.side(), a.rng.choice([1, 1, 1, 2, 3, 5])
    pace = a.between(0.12, 0.24) if a.chance(0.7) else a.between(0.24, 0.45)
    straights_only = a.chance(0.25)
    for _ in range(count):
        punch = (straight, hook, uppercut)[0 if straights_only else a.rng.choice(3, p=(0.4, 0.33, 0.27))]
        out, back = punch(a, side, pace if punch is straight else min(pace, 0.32))
        changes = a.chance(0.8) and 0 < a.favoured < 1
        a.t += out + back * (a.between(0, 0.8) if changes else 1)
        side = OTHER_SIDE[side] if changes else side


def weave(a: Animator) -> None:
    """The head slips to one side, or rolls under a hook."""
    seconds, way, low = a.between(0.2, 0.5), a.rng.choice([-1, 1]), a.between(0, 0.12)
    trunk, hips = a.home["trunk"], a.home["hips"]
    sides = [
        np.array([way * turn * a.between(0, 25), a.between(0, 22), way * turn * a.between(3, 16)])
        for turn in (1, -1)
    ]
    a.path("trunk", a.t, *((seconds, trunk + change) for change in sides), (seconds, trunk))
    a.path(
        "hips", a.t, *((seconds, hips + np.array([way * x, -low, 0])) for x in (0.06, -0.06)), (seconds, hips)
    )
