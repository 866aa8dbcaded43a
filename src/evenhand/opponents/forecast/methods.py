"""The forecasting methods, and the choice among them by cross-validation (paper, section III-A)."""

import math
import reprlib
import sys
from collections.abc import Iterable, Mapping, Sequence, Set
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from numbers import Real
from typing import Any

import numpy as np

from evenhand.common import InputError
from evenhand.opponents.forecast.arima import ORDER_SEARCH, forecast_arima
from evenhand.opponents.forecast.ets import FORM_SEARCH, forecast_ets
from evenhand.opponents.forecast.series import MAX_LENGTH

METHODS = ("mean", "naive", "ets", "arima")  # A tie goes to the first.
_TIE = 1e-6  # in RMSE
_ORDINARY_SIZES = 1e-3, 1e6
_CACHED_FITS = 2**16
_MAX_CACHED_LENGTH = 64  # Fits of longer series are not cached, which bounds the cache's memory.
_MODELS: dict[str, Any] = {"ets": (forecast_ets, FORM_SEARCH), "arima": (forecast_arima, ORDER_SEARCH)}
SeriesValues = tuple[float, ...]  # oldest first


def forecast(series: Iterable[float], method: str = "all") -> float:
    """The next value of a series of 1 to 500 numbers, oldest first. It is not clipped to any range.

    `method` is "arima", "ets", "naive", "mean", or "all" for the one that has forecast this series best.
    """
    name = method.lower() if isinstance(method, str) else None
    if name != "all" and name not in METHODS:
        raise InputError(f"method must be one of all, {', '.join(METHODS)}, not {method!r}.")
    values = _validated(series)
    name = choose_method(values) if name == "all" else name
    if name == "naive":
        return values[-1]
    unit = _unit(values)
    return max(-sys.float_info.max, min(unit * _predict(name, _in_units(values, unit)), sys.float_info.max))


def choose_method(series: Sequence[float]) -> str:
    """The method with the least RMSE in forecasting each value from those before it."""
    values = _validated(series)
    scaled = _in_units(values, _unit(values))
    errors: dict[str, float] = {}
    for method in METHODS:
        errors[method] = _rmse(method, scaled, limit=min(errors.values(), default=math.inf))
    least = min(errors.values())
    return next(method for method in METHODS if errors[method] <= least + _TIE)


def compile_forecasts() -> None:
    """Compile or load now, so that a later call is quick."""
    for method in _MODELS:
        _fit(method, (0.0,))


def _rmse(method: str, values: SeriesValues, limit: float) -> float:
    """Infinite as soon as it is sure to reach `limit`, which saves the longest fits of a losing method."""
    origins = max(len(values) - 1, 1)
    squares, allowed = 0.0, limit * limit * origins
    for end in range(1, len(values)):
        if squares >= allowed:
            return math.inf
        squares += (values[end] - _predict(method, values[:end])) ** 2
    return math.sqrt(squares / origins)


def _predict(method: str, values: SeriesValues) -> float:
    if method == "naive" or values.count(values[0]) == len(values):
        return values[-1]
    if method == "mean":
        return math.fsum(values) / len(values)
    return (_remembered_fit if len(values) <= _MAX_CACHED_LENGTH else _fit)(method, values)


def _fit(method: str, values: SeriesValues) -> float:
    run, working_space = _MODELS[method]
    unit = _unit(values)
    return unit * float(run(np.array(_in_units(values, unit)), np.zeros(1, working_space)))


_remembered_fit = lru_cache(_CACHED_FITS)(_fit)


def _unit(values: SeriesValues) -> float:
    """A power of two near a huge or tiny series' size. Otherwise 1, because R's fits depend on the scale."""
    size = max(map(abs, values))
    if size == 0 or _ORDINARY_SIZES[0] <= size <= _ORDINARY_SIZES[1]:
        return 1.0
    return math.ldexp(0.5, math.frexp(size)[1])


def _in_units(values: SeriesValues, unit: float) -> SeriesValues:
    return values if unit == 1 else tuple(value / unit for value in values)


def _validated(series: Iterable[float]) -> SeriesValues:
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
