"""Measure what a room and a camera do to motions and momenta: `python benchmarks/rooms.py`."""

import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np
from recognition_clips import SHARED
from recognition_videos import VIDEOS, match
from rooms_footage import Footage, footage_of, mirrored, rotated, with_darkness, with_passer, without_legs
from tables import header, row

from evenhand import Report, analyze
from evenhand.health._balance import Segments

_PLAYERS = {"punches_side": "jump_knee_tucks", "side_leg_raises": "two_hand_chops"}  # and who passes them
_LEAST_METRES = 1  # A limb that moves less than this has no share worth comparing.


def _footage(name: str, height: int = 360) -> Footage:
    return footage_of(SHARED / "video" / f"{name}.mp4", height)


def _analyzed(footage: Footage, *, is_mirrored: bool = False) -> Report:
    with tempfile.TemporaryDirectory() as folder:
        return analyze(footage.saved(Path(folder) / "room.avi"), mirrored=is_mirrored)


def _worst_change(before: Segments, after: Segments) -> str:
    changes = [abs(new / old - 1) for old, new in zip(before, after, strict=True) if old > _LEAST_METRES]
    return f"{max(changes):.1%}"


def _mirrors() -> None:
    header("Video", "Lines", "Bal", "Bal, mirrored", "Worst limb, against its twin")
    for name, height in product(VIDEOS, (720, 360)):
        footage = _footage(name, height)
        plain, turned = _analyzed(footage), _analyzed(mirrored(footage))
        change = _worst_change(Segments(**plain.momentum), Segments(**turned.momentum).mirrored())
        row(name, height, f"{plain.bal:.2f}", f"{turned.bal:.2f}", change)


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
            found, pairs = match(VIDEOS[name], report.events), np.reshape([*report.momentum.values()], (2, 2))
            metres = (f"{right:.1f}, {left:.1f}" for right, left in pairs)
            row(
                name,
                room,
                f"{len(found.leads)}/{found.listed}",
                len(found.extra),
                *metres,
                f"{report.bal:.2f}",
            )


if __name__ == "__main__":
    _rooms()
    _mirrors()
