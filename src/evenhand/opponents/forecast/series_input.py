"""Checking a series that a caller hands in."""

import math
import reprlib
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from itertools import islice
from numbers import Real

import numpy as np

from evenhand.common import InputError
from evenhand.opponents.forecast.series import MAX_LENGTH

History = tuple[float, ...]  # oldest first


def read_series(series: Iterable[float]) -> History:
    items = _first_items(series)
    if not items:
        raise InputError("series is empty. A forecast needs at least one value.")
    if len(items) > MAX_LENGTH:
        raise InputError(f"series has more than {MAX_LENGTH} values. Pass only the last {MAX_LENGTH}.")
    return tuple(_number(item, index) for index, item in enumerate(items))


def _first_items(series: Iterable[float]) -> list[object]:
    """Stops one past the limit, so that an endless series is refused too."""
    refusal = "series must be numbers in order of time, such as a list, not {}."
    if isinstance(series, str | bytes | bytearray | Mapping | Set):
        raise InputError(refusal.format(reprlib.repr(series)))
    try:
        items = iter(series)
    except TypeError:
        raise InputError(refusal.format(reprlib.repr(series))) from None
    return list(islice(items, MAX_LENGTH + 1))


def _number(item: object, index: int) -> float:
    try:
        value = float(item) if isinstance(item, float | Real | Decimal | np.bool_) else math.nan
    except (OverflowError, TypeError, ValueError):
        raise InputError(f"series[{index}] cannot be held in a float.") from None
    if not math.isfinite(value):
        raise InputError(f"series[{index}] must be a finite number, not {reprlib.repr(item)}.")
    return value
