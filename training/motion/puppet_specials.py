"""The puppet's arm strikes of the full set. Each is wound up first, as UKI's are."""

import numpy as np

from evenhand.body import OTHER_SIDE, SIDES, SIGN, Points
from training.motion.puppet import Puppet
from training.motion.puppet_arms import guard

_Path = dict[str, tuple[Points, Points]]  # for each part: wound up, and thrown


def _throw(p: Puppet, kind: str, side: str | None, path: _Path, out: float) -> None:
    wind, hold, back = p.between(0.3, 0.7), p.between(0.08, 0.5), p.between(0.25, 0.6)
    start = p.t + wind + p.rng.choice([0.01, p.between(0, 0.4), p.between(0, 1.2)])
    for part, (wound, thrown) in path.items():
        home = p.pose(part)
        p.move(part, wound, p.t, wind)
        p.move(part, thrown, start + p.between(0, 0.03), out)
        p.move(part, home, start + out + hold, back)
    p.label(kind, side, start, out, hold + back)


def _trunk(p: Puppet, side: str, drawn_back: float, through: float) -> tuple[Points, Points]:
    """The striking side's shoulder is drawn back, and then turns through, by up to these degrees."""
    wound, thrown = (
        p.pose("trunk") + np.array([SIGN[side] * degrees * p.between(0.1, 1), *p.rng.normal((3, 0), 4)])
        for degrees in (-drawn_back, through)
    )
    return wound, thrown


def _thrust(p: Puppet) -> Points:
    rise, bend = p.between(-0.2, 0.25), p.between(0, 0.4)
    return p.bones((-0.1, rise - bend, 1), (p.between(-0.35, 0.1), rise + bend / 2, 1), 0.04)


def uppercut(p: Puppet) -> None:
    side = p.side()
    low = p.bones((0.2, -1, p.between(-0.5, 0.1)), (0, p.between(-0.9, 0.1), 1))
    high = p.bones((p.between(-0.4, 0.05), p.between(-0.15, 0.9), 1), (-0.15, 1, p.between(0, 0.4)), 0.06)
    path = {f"{side} arm": (low, high), "trunk": _trunk(p, side, 25, 40)}
    _throw(p, "uppercut", side, path, p.between(0.17, 0.4))


def swing(p: Puppet) -> None:
    side, height, bend = p.side(), p.between(-0.35, 0.1), p.between(0, 1)
    behind = p.between(-0.7, 0.1)
    wide = p.bones((1, height, behind), (1, height + 0.2, behind + bend))
    front = p.bones((p.between(-0.4, 0.2), height / 2, 1), (-0.2 - 1.3 * bend, 0.1, 1))
    path = {f"{side} arm": (wide, front), "trunk": _trunk(p, side, 35, 45)}
    _throw(p, "swing", side, path, p.between(0.2, 0.45))


def knifehand(p: Puppet) -> None:
    side, low = p.side(), p.between(-0.9, -0.1)
    raised = p.bones((p.between(0.1, 0.8), p.between(0.2, 2), 0.6), (-0.1, 1, p.between(-0.7, 0.2)))
    chopped = p.bones((-0.1, low - 0.2, 1), (p.between(-0.5, 0), low + p.between(0, 0.4), 1))
    path = {f"{side} arm": (raised, chopped), "trunk": _trunk(p, side, 20, 30)}
    _throw(p, "knifehand", side, path, p.between(0.17, 0.4))


def fireball(p: Puppet) -> None:
    """Both hands are cupped at one hip, and thrust forward together."""
    side, height = p.side(), p.between(-0.6, 0.2)
    near = p.bones((0.3, -1, p.between(-0.9, -0.2)), (p.between(-0.1, 0.4), height, 1))
    across = p.bones((p.between(-0.9, -0.3), -1, 0.5), (-1, height, p.between(-0.2, 0.3)))
    thrown = _thrust(p)
    path = {f"{side} arm": (near, thrown), f"{OTHER_SIDE[side]} arm": (across, thrown)}
    _throw(p, "fireball", side, path | {"trunk": _trunk(p, side, 55, 10)}, p.between(0.17, 0.4))


def two_handed_punch(p: Puppet) -> None:
    at_ribs = p.bones((0.3, -1, p.between(-0.5, 0.2)), (-0.1, p.between(0.1, 0.9), 1))
    poses = guard(p) if p.rng.random() < 0.6 else at_ribs, _thrust(p)
    path = {f"{side} arm": poses for side in SIDES}
    _throw(p, "two_handed_punch", None, path | {"trunk": _trunk(p, "left", 0, 0)}, p.between(0.13, 0.35))
