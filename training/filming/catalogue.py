"""Every film by its name, such as training-0012 or test-round-0003. The name is its seed."""

import zlib
from typing import NamedTuple

import numpy as np

from training.filming.film import Film
from training.filming.webcam import Framing, Shot
from training.motion.recordings import Split
from training.motion.selection import SERIES, scored_clip, scored_round, training_take
from training.motion.take import Take

_FILMS = {"training": 750, "supplement": 350, "sideways": 120}
_SCORED = {"validation": {"round": 8, "clip": 48}, "test": {"round": 15, "clip": 70}}  # films
_SCORED_ANGLES = (0, 20, -35, 0, -20, 35)
_RATES = {
    30: 0.33,
    24: 0.15,
    20: 0.13,
    15: 0.25,
    11: 0.08,
    6: 0.04,
    40: 0.02,
}  # pictures a second, and shares
_FRAMINGS: tuple[Framing, ...] = "whole", "to the thighs", "to the chest"
_CLEAN_SHARE = 0.2


class Production(NamedTuple):
    source: str
    take: Take
    shot: Shot
    film: Film
    complete: bool  # Its recordings' makers labelled every punch, kick, crouch and jump.


def training_names(share: float = 1) -> list[str]:
    return [
        f"{series}-{number:04}" for series, count in _FILMS.items() for number in range(round(share * count))
    ]


def scored_names(split: Split) -> list[str]:
    return [
        f"{split}-{kind}-{number:04}" for kind, count in _SCORED[split].items() for number in range(count)
    ]


def produce(name: str) -> Production:
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    prefix, *kind, number = name.split("-")
    if prefix in SERIES:
        source, take = training_take(prefix, rng)
        shot, complete = _any_shot(rng, source, sideways=prefix == "sideways"), False
    else:
        split: Split = "test" if prefix == "test" else "validation"
        shot = Shot(
            _SCORED_ANGLES[int(number) % len(_SCORED_ANGLES)],
            clean=rng.random() < 0.5,
            size=(640, 480),
            steady=True,
        )
        if kind == ["round"]:
            source, take, complete = "round", scored_round(split, rng), True
        else:
            recording, take = scored_clip(split, rng)
            source, complete = recording.activity, recording.complete
    return Production(source, take, shot, Film(take, shot, rng), complete)


def _any_shot(rng: np.random.Generator, source: str, *, sideways: bool) -> Shot:
    close, side_on = "gestures" in source, source in ("animated jabs", "animated lookalikes")
    views = (0.7, 0.25, 0.05) if close else (0.25, 0.35, 0.4) if side_on else (0.45, 0.37, 0.18)
    angles = rng.normal(0, 15), rng.uniform(-55, 55), rng.choice([-1, 1]) * rng.uniform(55, 100)
    return Shot(
        angle=angles[rng.choice(3, p=(0, 0.3, 0.7) if sideways else views)],
        framing=_FRAMINGS[rng.choice(3, p=(0.4, 0.42, 0.18) if close else (0.85, 0.15, 0))],
        rate=rng.choice(list(_RATES), p=list(_RATES.values())),
        clean=rng.random() < _CLEAN_SHARE,
    )
