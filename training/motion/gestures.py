"""What the animated figure does with its arms that is no move: waving, signing, drinking and stretching."""

import numpy as np
from numpy.typing import ArrayLike

from evenhand.body import OTHER_SIDE, SIDES, SIGN
from training.motion.animator import HANGING, Animator, reaching

_Steps = list[tuple[float, ArrayLike]]
_RESTS = (
    HANGING,
    HANGING,
    HANGING,
    (0.19, -0.4, 0.02, 85, 1),
    (0.05, -0.36, 0.2, 30, 1),
    (-0.1, -0.2, 0.17, 35, 1),
)


def _hands(a: Animator, both: float) -> tuple[str, ...]:
    return SIDES if a.chance(both) else (a.side(),)


def _and_back(a: Animator, side: str, steps: _Steps, back: float) -> None:
    a.path(f"{side} hand", a.t + a.between(0, 0.05), *steps, (back, a.home[f"{side} hand"]))


def rest(a: Animator) -> None:
    """Hanging, on the hips, joined in front, or folded."""
    place, seconds = _RESTS[a.rng.integers(len(_RESTS))], a.between(0.4, 0.9)
    for side in SIDES:
        a.settle(f"{side} hand", a.near(place, 0.012), seconds)


def wave(a: Animator) -> None:
    centre = np.array(
        [a.between(0.25, 0.45), a.between(-0.05, 0.42), a.between(0.08, 0.3), a.between(15, 60), 1]
    )
    beat, swing, rise = a.between(0.13, 0.45), a.between(0.04, 0.2), a.between(0.3, 0.7)
    strokes: _Steps = [
        (beat, centre + np.array([(-1) ** n * swing, 0, 0, 0, 0])) for n in range(a.rng.integers(2, 7))
    ]
    for side in _hands(a, 0.3):
        on_the_way = a.near((0.3, -0.2, 0.3, 20, 1), 0.05)
        _and_back(
            a, side, [(rise / 2, on_the_way), (rise / 2, centre), *strokes, (rise / 2, on_the_way)], rise / 2
        )


def sign(a: Animator) -> None:
    """Hands go from place to place before the chest and face, with small strokes, as in signing or talk."""
    sides, alike = _hands(a, 0.7), a.chance(0.5)
    beats = a.rng.uniform(0.2, 0.5, a.rng.integers(1, 5))
    steps: _Steps = []
    for order, side in enumerate(sides):
        if not (alike and order):
            steps = []
            for beat in beats:
                height = (
                    a.between(-0.32, -0.08) if order or alike or a.chance(0.5) else a.between(-0.08, 0.22)
                )
                place = np.array(
                    [a.between(-0.03, 0.33), height, a.between(0.15, 0.36), a.between(10, 55), 1]
                )
                stroke = a.near(place, 0.05)
                steps += [(beat, place), *[(0.15, stroke), (0.15, place)] * a.rng.integers(3)]
        _and_back(a, side, steps, a.between(0.3, 0.6))


def touch_head(a: Animator) -> None:
    """Drinking, a telephone, or a hand through the hair."""
    places = (
        (0.03, 0.08, 0.17, 45, 1),
        (0.12, 0.1, 0.08, 20, 1),
        (0.1, 0.3, 0.05, 80, 1),
        (0.08, 0.2, -0.08, 100, 1),
    )
    place, seconds = np.array(places[a.rng.integers(4)]), a.between(0.35, 0.9)
    for side in SIDES if place[1] > 0.15 and a.chance(0.4) else (a.side(),):
        on_the_way = (seconds / 2, a.near((0.17, -0.12, 0.28, 25, 1)))
        stay = [(seconds / 2, place), (a.between(0.05, 1.3), a.near(place, 0.015))]
        _and_back(a, side, [on_the_way, *stay, on_the_way], seconds / 2)


def clap(a: Animator) -> None:
    height, ahead, beat = a.between(-0.25, 0.05), a.between(0.25, 0.45), a.between(0.1, 0.35)
    apart, together = (
        (0.06 + beat * a.between(0.4, 1.3), height, ahead - 0.04, 35, 1),
        (0.03, height, ahead, 30, 1),
    )
    steps: _Steps = [(0.4, apart), *[(beat, together), (beat, apart)] * a.rng.integers(1, 5)]
    for side in SIDES:
        _and_back(a, side, steps, 0.45)


def raise_arms(a: Animator) -> None:
    """Straight arms rise ahead or sideways, to the shoulders or overhead, and may come down another way."""
    top, seconds = a.rng.choice([90, 130, 175, 175]), a.between(0.45, 1.3)
    bearings = np.radians(a.rng.choice([0, 0, 40, 90, 90], 2) + a.rng.normal(0, 6))
    down = bearings[0] if top < 170 or a.chance(0.7) else bearings[1]
    angles, hold, share = np.radians(np.linspace(0, top, 5))[1:], a.between(0.02, 0.9), a.between(0.9, 1)
    for side in _hands(a, 0.7):
        rising, falling = (
            [
                reaching(side, (np.sin(x) * np.sin(b) + 0.1, -np.cos(x), np.sin(x) * np.cos(b)), 0, share, 60)
                for x in angles
            ]
            for b in (bearings[0], down)
        )
        steps: _Steps = [(seconds / 4, place) for place in rising]
        if a.home[f"{side} hand"][1] > -0.3:
            steps.insert(0, (0.4, HANGING))
        _and_back(
            a,
            side,
            [*steps, (hold, falling[-1]), *((seconds / 4, place) for place in falling[-2::-1])],
            seconds / 3,
        )


def press_overhead(a: Animator) -> None:
    """Hands go up past the shoulders, and on to overhead; or curl up to the shoulders and down again."""
    seconds, wide, curls = a.between(0.35, 0.8), a.between(0.2, 0.42), a.chance(0.3)
    shoulder = wide, a.between(0, 0.15), a.between(0.05, 0.2), 250 * (wide - 0.18), 1
    for side in _hands(a, 0.75):
        forearm_level, overhead = (0.22, -0.27, 0.27, 5, 1), reaching(side, (0.1, 1, 0.1), swivel=80)
        top: _Steps = (
            [] if curls else [(seconds, overhead), (a.between(0.05, 1), overhead), (seconds, shoulder)]
        )
        _and_back(
            a,
            side,
            [(seconds / 2, forearm_level), (seconds / 2, shoulder), *top, (seconds / 2, forearm_level)],
            seconds / 2,
        )


def circle_arms(a: Animator) -> None:
    """Small circles with the arms out to the sides, or whole turns."""
    size, beat, way = a.rng.choice([0.15, 0.3, 0.7, 2.5]), a.between(0.07, 0.14), a.rng.choice([-1, 1])
    turns = way * np.arange(8 * a.rng.integers(2, 4)) * np.pi / 4
    for side in _hands(a, 0.85):
        ring = [reaching(side, (1, -size * np.cos(x), size * np.sin(x)), swivel=45) for x in turns]
        lift = reaching(side, (1, -1.2, 0))
        _and_back(
            a,
            side,
            [(0.3, lift), (0.3, ring[0]), *((beat * (1 + size / 4), p) for p in ring[1:]), (0.3, lift)],
            0.3,
        )


def stretch(a: Animator) -> None:
    """One arm is pulled across the chest, or both swing open and shut, or one reaches out slowly."""
    side, seconds, style = a.side(), a.between(0.6, 1.1), a.rng.integers(3)
    if style == 0:
        across, holding = (-0.3, -0.03, 0.22, 70, 1), a.near((0.08, 0, 0.2, 10, 1))
        lifted: _Steps = [
            (seconds / 2, reaching(side, (-0.1, -0.7, 1))),
            (seconds / 2, across),
            (1.2, across),
        ]
        _and_back(a, side, lifted, seconds)
        _and_back(a, OTHER_SIDE[side], [(seconds, holding), (1.2, holding)], seconds)
    elif style == 1:
        height, inward = a.between(-0.5, 0), a.between(-0.9, 0)
        for arm in SIDES:
            ways = (1, height, -0.2), (1, height, 1), (inward, height, 1), (1, height, 1)
            swings: _Steps = [(seconds / 3, reaching(arm, way, share=0.95, swivel=50)) for way in ways * 2]
            _and_back(a, arm, [(seconds, swings[0][1]), *swings[1:], swings[0]], seconds)
    else:
        there = reaching(side, (a.between(-0.2, 1.5), a.between(-1.2, -0.4), 1), share=a.between(0.8, 1))
        a.visit(f"{side} hand", there, seconds, a.between(0.1, 0.6), seconds)


def swing_joined_hands(a: Animator) -> None:
    height, seconds, far = a.between(-0.25, 0.05), a.between(0.3, 0.9), a.between(0.15, 0.4)
    ways, reach = np.array([0, 1, 0, -1] * 2) * a.rng.choice([-1, 1]), a.between(0.3, 0.48)
    for side in SIDES:
        places = [
            (0.03 + SIGN[side] * way * far, height, reach - abs(way) * far / 2, 50, 0.6) for way in ways
        ]
        _and_back(a, side, [(0.6, places[0]), *((seconds / 2, place) for place in places[1:])], 0.6)
    twists = [(seconds / 2, a.home["trunk"] - (way * far * 110, 0, 0)) for way in ways[1:]]
    a.path("trunk", a.t + 0.6, *twists, (0.6, a.home["trunk"]))


def chop(a: Animator) -> None:
    """Joined hands are wound up over one shoulder and swung out, as with a bat, a club or an axe."""
    way, wind, swing = a.rng.choice([-1, 1]), a.between(0.35, 0.7), a.between(0.25, 0.6)
    turn, hold = a.between(15, 65), a.between(0.02, 0.3)
    for _ in range(a.rng.integers(1, 4)):
        wound = way * a.between(0.1, 0.3), a.between(0, 0.35), a.between(0.1, 0.25)
        through = 0, a.between(-0.15, 0.15), a.between(0.3, 0.45)
        out = -way * a.between(0, 0.35), a.between(-0.35, 0.1), a.between(0.35, 0.48)
        for side in SIDES:
            first, middle, last = (
                (0.03 + SIGN[side] * x, y, z, 45, 0.5) for x, y, z in (wound, through, out)
            )
            _and_back(a, side, [(wind, first), (swing / 2, middle), (swing / 2, last), (hold, last)], 0.6)
        upright, twist = a.home["trunk"], np.array([way * turn, 0, 0])
        steps = (wind, upright - twist), (swing, upright + twist), (hold, upright + twist), (0.6, upright)
        a.path("trunk", a.t, *steps)
        a.t, way = a.t + wind + swing + hold, way * a.rng.choice([-1, 1])


def pump_arms(a: Animator) -> None:
    """Bent arms swing in turn from behind the hip to before the chest, as a runner's do."""
    beat, beats = a.between(0.25, 0.7), a.rng.integers(2, 6)
    front = a.between(0.08, 0.18), a.between(-0.15, 0.08), a.between(0.2, 0.33), 5, 1
    behind = 0.23, a.between(-0.42, -0.3), a.between(-0.18, 0), 5, 1
    passing = 0.21, -0.3, 0.2, 5, 1
    for order, side in enumerate(SIDES if a.chance(0.5) else SIDES[::-1]):
        ends = [(front, behind)[(order + count) % 2] for count in range(beats)]
        _and_back(a, side, [(beat / 2, place) for end in ends for place in (passing, end)], 0.5)
