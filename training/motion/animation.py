"""Random performances of the animated figure.

The recordings hold few hooks and uppercuts, hardly any tight guard, nobody seated and little of what people
do between moves. These performances supply them.
"""

import numpy as np

from evenhand.body import SIDES
from training.motion import boxing, footwork, gestures
from training.motion.animator import Acts, Animator
from training.motion.take import Take

_SEATED_SHARE = 0.08
_FIGHTING: Acts = {
    boxing.combination: 12,
    boxing.change_guard: 1.2,
    boxing.weave: 1.2,
    gestures.touch_head: 0.3,
}
_FOOTWORK: Acts = {
    footwork.kick: 2,
    footwork.knee: 0.8,
    footwork.bounce: 0.8,
    footwork.squat: 1,
    footwork.jump: 0.6,
    footwork.step_about: 0.3,
}
_EXERCISES: Acts = {
    footwork.kick: 3,
    footwork.knee: 2.5,
    footwork.squat: 3,
    footwork.jump: 2.5,
    footwork.jumping_jacks: 1.5,
    footwork.lunge: 1.5,
    footwork.step_about: 2,
    footwork.bounce: 1,
    footwork.bend: 1.5,
    boxing.combination: 1.5,
    boxing.change_guard: 0.7,
    gestures.rest: 1,
}
_GESTURES: Acts = {
    gestures.wave: 2.5,
    gestures.sign: 4,
    gestures.touch_head: 2,
    gestures.clap: 1.3,
    gestures.raise_arms: 3,
    gestures.press_overhead: 1.5,
    gestures.circle_arms: 0.8,
    gestures.stretch: 1.5,
    gestures.swing_joined_hands: 0.9,
    gestures.rest: 1.5,
    footwork.bend: 0.8,
    boxing.combination: 1.2,
}
_LOOKALIKES: Acts = {
    gestures.swing_joined_hands: 1.5,
    gestures.chop: 3,
    gestures.pump_arms: 1.5,
    footwork.lunge: 3,
    footwork.step_about: 1.5,
    footwork.knee: 1,
    gestures.clap: 1,
    gestures.stretch: 1,
    boxing.combination: 1.5,
}


def box(rng: np.random.Generator, seconds: float) -> Take:
    """From one-sided to even."""
    a, seated = Animator(rng), rng.random() < _SEATED_SHARE
    a.favoured = rng.choice([0, 1, rng.random(), 0.5], p=(0.15, 0.15, 0.35, 0.35))
    (footwork.sit if seated else boxing.stand)(a)
    boxing.change_guard(a)
    legs: Acts = {footwork.seated_strike: 4} if seated else _FOOTWORK if a.chance(0.6) else {}
    return a.perform(_FIGHTING | legs, seconds, pause=rng.choice([0.3, 0.8, 1.5]))


def exercise(rng: np.random.Generator, seconds: float) -> Take:
    a = Animator(rng)
    width = rng.choice([0.1, 0.14, 0.2, 0.33])
    for side in SIDES:
        a.settle(f"{side} foot", (width, 0, 0), 0)
    (gestures.rest if a.chance(0.65) else boxing.change_guard)(a)
    return a.perform(_EXERCISES, seconds, pause=0.6)


def gesture(rng: np.random.Generator, seconds: float) -> Take:
    a = Animator(rng)
    if a.chance(_SEATED_SHARE):
        footwork.sit(a)
    gestures.rest(a)
    return a.perform(_GESTURES, seconds, pause=0.6)


def resemble_strikes(rng: np.random.Generator, seconds: float) -> Take:
    a = Animator(rng)
    gestures.rest(a)
    return a.perform(_LOOKALIKES, seconds, pause=0.4)


def jab(rng: np.random.Generator, seconds: float) -> Take:
    """With one arm, while the other stays at the chin."""
    a = Animator(rng)
    a.favoured = int(rng.integers(2))
    boxing.stand(a)
    style = a.rng.choice(["chin", "temple"])
    for side in SIDES:
        hand = boxing.guard_hand(a, style)
        hand[-1] = a.between(0, 0.5)  # The fist stays with the head, while the chest turns.
        a.settle(f"{side} hand", hand, 0)
    return a.perform({boxing.single_straight: 1}, seconds, pause=1)


def walk(rng: np.random.Generator) -> Take:
    return Animator(rng).perform({footwork.walk: 1}, seconds=1, pause=0.5)
