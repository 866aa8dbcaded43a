"""Skeletons from a CSV file: `t` in seconds, then x, y and z of the 20 joints in metres."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from evenhand._errors import InputError
from evenhand._tables import Row, cells_at, find_columns, read_rows, to_number
from evenhand.body._skeleton import Joint, Points, Sample, Skeleton, Z

COLUMNS = ("t", *(f"{joint.name.lower()}_{axis}" for joint in Joint for axis in "xyz"))
_LAYOUT = "A skeleton file has t, then hip_center_x, hip_center_y and so on for a Kinect's 20 joints."
_MAX_LINES = 1_500_000  # nearly seven hours at 60 a second
_MAX_METRES = 50
_MAX_FIRST_GAP = 5  # seconds
_MIN_HEADER_CELLS = 10
_UNKNOWN = {"", "nan", "na", "n/a", "#n/a", "null"}


def read_skeletons(path: Path) -> Iterator[Sample]:
    """A row of zeros or blanks is a moment with nobody there. With every z at 0, the skeleton is flat."""
    rows = read_rows(path, min_columns=_MIN_HEADER_CELLS, max_lines=_MAX_LINES)
    header = next(rows)
    places = find_columns(path, header, COLUMNS, _LAYOUT)
    before = None
    gaps: list[float] = []
    for row in rows:
        numbers = _numbers(path, row, cells_at(path, row, header, places))
        t = float(numbers[0])
        if before is not None and t < before:
            raise InputError(
                f"{path}, line {row.line}: time runs backwards, from {before} to {t}. Sort by t."
            )
        if t == before:
            continue
        if before is not None and len(gaps) < 3:
            gaps.append(t - before)
            if len(gaps) == 3 and min(gaps) > _MAX_FIRST_GAP:
                raise InputError(
                    f"{path}, line {row.line}: rows are {gaps[-1]:g} apart in t. Give t in seconds."
                )
        before = t
        yield Sample(t, _skeleton(t, numbers[1:].reshape(len(Joint), 3)))
    if before is None:
        raise InputError(f"{path}: there are no rows below the header.")


def _numbers(path: Path, row: Row, cells: list[str]) -> Points:
    numbers = []
    for column, text in zip(COLUMNS, cells, strict=True):
        number = to_number(text)
        unknown = column != "t" and text.lower() in _UNKNOWN
        if not (abs(number) < (math.inf if column == "t" else _MAX_METRES) or unknown):
            wanted = "seconds" if column == "t" else f"metres, within {_MAX_METRES} of the sensor"
            raise InputError(
                f"{path}, line {row.line}, column {column}: found {text[:40]!r}, expected {wanted}."
            )
        numbers.append(number)
    return np.array(numbers)


def _skeleton(t: float, points: Points) -> Skeleton | None:
    seen = np.asarray(np.isfinite(points).all(axis=1) & points.any(axis=1))
    if not (seen[Joint.SHOULDER_CENTER] and seen[Joint.SHOULDER_LEFT] and seen[Joint.SHOULDER_RIGHT]):
        return None
    has_depth = bool(points[seen, Z].any())
    # Something must stand in for an unknown joint: a spot where the hips would be.
    points[~seen] = points[Joint.SHOULDER_CENTER] - (0, 0.5, 0)
    return Skeleton(t, points, seen, has_depth)
