"""Measure what a room and a camera do to motions and momenta: `./run benchmark rooms`."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tables import header, row

from evenhand import Report, analyze
from tests.support.footage import (
    Footage,
    footage_of,
    mirrored,
    rotated,
    with_darkness,
    with_passer,
    without_legs,
)
from tests.support.labelled_videos import match, real_videos
from training.motion.clips import SHARED

_PLAYERS = {"punches_side": "jump_knee_tucks", "side_leg_raises": "two_hand_chops"}  # and who passes them


def _footage(name: str) -> Footage:
    return footage_of(SHARED / "video" / f"{name}.mp4")


def _analyzed(footage: Footage, *, is_mirrored: bool = False) -> Report:
    with tempfile.TemporaryDirectory() as folder:
        return analyze(footage.saved(Path(folder) / "room.avi"), mirrored=is_mirrored)


def _in_rooms(footage: Footage, other: Footage) -> Iterator[tuple[str, Report]]:
    yield "as filmed", _analyzed(footage)
    yield "mirrored, with the flag", _analyzed(mirrored(footage), is_mirrored=True)
    yield "stored on its side", _analyzed(rotated(footage, 1))
    yield "stored upside down", _analyzed(rotated(footage, 2))
    yield "somebody passes behind", _analyzed(with_passer(footage, other, 0.8))
    yield "somebody passes in front", _analyzed(with_passer(footage, other, 1.15))
    yield "lens covered for a tenth", _analyzed(with_darkness(footage))
    yield "legs out of the picture", _analyzed(without_legs(footage))


def _rooms() -> None:
    header("Video", "Room", "Found", "Other moves", "Right, left arm (m)", "Right, left leg (m)", "Bal")
    for name, other in _PLAYERS.items():
        for room, report in _in_rooms(_footage(name), _footage(other)):
            found, pairs = (
                match(real_videos()[name].labels, report.events),
                np.reshape([*report.momentum.values()], (2, 2)),
            )
            metres = (f"{right:.1f}, {left:.1f}" for right, left in pairs)
            row(
                name,
                room,
                f"{len(found.found)}/{len(found.found + found.missed)}",
                len(found.false),
                *metres,
                f"{report.bal:.2f}",
            )


if __name__ == "__main__":
    _rooms()
