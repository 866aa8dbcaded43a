"""The rows of a table of movement, each as a time and numbers."""

import math
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from evenhand.body.skeleton import Points
from evenhand.body.sources.recording_file import RecordingFile
from evenhand.common import InputError, Row, cells_at, plain, to_number

# The names of a time column, and the seconds in its unit.
_TIMES = dict.fromkeys(("t", "time", "times", "seconds", "timestamp", "timestamps"), 1.0)
_TIMES |= dict.fromkeys(("tms", "timems", "timestampms"), 0.001)
_UNKNOWN = {"", "nan", "na", "n/a", "#n/a", "null", "none"}
_MAX_FIRST_GAP = 5  # seconds
_DAY = 86_400


class Columns(NamedTuple):
    places: list[int]
    limit: float  # on the size of a number
    wanted: str  # what a cell holds, for a message


def time_column(header: Row) -> int | None:
    names = [plain(cell) for cell in header.cells]
    return next((names.index(name) for name in _TIMES if name in names), None)


def frames(
    source: RecordingFile, header: Row, rows: Iterator[Row], columns: Columns
) -> Iterator[tuple[float, Points]]:
    """An unknown number is NaN. A row that repeats the time before it is left out."""
    clock = _clock(source, header)
    before, count = None, 0
    gaps: list[float] = []
    for count, row in enumerate(rows, 1):
        numbers = _numbers(source, header, row, columns)
        t = clock(row, count - 1)
        if before is not None and t < before:
            raise source.error(row.line, f"time runs backwards, from {before:g} to {t:g}. Sort by time.")
        if t == before:
            continue
        if before is not None and len(gaps) < 3:
            gaps.append(t - before)
            if len(gaps) == 3 and min(gaps) > _MAX_FIRST_GAP:
                raise source.error(row.line, f"rows are {gaps[-1]:g} apart in time. Give t in seconds.")
        before = t
        yield t, numbers
    if not count:
        raise InputError(f"{source.path}: there are no rows below the header.")
    if count > 2 and not gaps:
        raise InputError(f"{source.path}: every row has the same time. It may have been rounded in saving.")


def _numbers(source: RecordingFile, header: Row, row: Row, columns: Columns) -> Points:
    cells = cells_at(source.path, row, header, columns.places)
    numbers = np.array([to_number(cell) for cell in cells])
    for index in np.flatnonzero(~(np.abs(numbers) < columns.limit)):
        if cells[index].lower() not in _UNKNOWN:
            raise _cell_error(source, header, row, columns.places[index], columns.wanted)
    return numbers


def _cell_error(source: RecordingFile, header: Row, row: Row, place: int, wanted: str) -> InputError:
    return InputError(
        f"{source.path}, line {row.line}, column {header.cells[place][:40]}: "
        f"found {row.cells[place][:40]!r}, expected {wanted}."
    )


def _clock(source: RecordingFile, header: Row) -> Callable[[Row, int], float]:
    """From a row and its index to seconds."""
    place = time_column(header)
    if place is None:
        rate = source.assumed_rate()
        return lambda _, index: index / rate
    names = [plain(cell) for cell in header.cells]
    uki = _UkiClock() if names[place] == "time" and "id" in names else None

    def seconds(row: Row, _: int) -> float:
        (text,) = cells_at(source.path, row, header, [place])
        if uki and to_number(text) >= uki.EARLIEST:
            t, wanted = uki.seconds(text), "UKI's day, hour, minute, second and hundredths, with every digit"
        else:
            t, wanted = to_number(text) * _TIMES[names[place]], "seconds"
        if not math.isfinite(t):
            raise _cell_error(source, header, row, place, wanted)
        return t

    return seconds


class _UkiClock:
    """UKI writes 14:53:07.36 on the 22nd as 2214530736. Seconds count from the first row."""

    EARLIEST = 100_000_000

    def __init__(self) -> None:
        self._first: tuple[int, int] | None = None

    def seconds(self, text: str) -> float:
        text = re.sub(r"[.,]0+$", "", text)
        if not (text.isdecimal() and len(text) <= 10):
            return math.nan
        day, hour, minute, second, hundredths = (int(text.zfill(10)[at : at + 2]) for at in range(0, 10, 2))
        if hour > 23 or minute > 59 or second > 59:
            return math.nan
        of_day = ((hour * 60 + minute) * 60 + second) * 100 + hundredths
        first_day, start = self._first = self._first or (day, of_day)
        days = 1 if day == 1 and first_day >= 28 else day - first_day
        return days * _DAY + (of_day - start) / 100
