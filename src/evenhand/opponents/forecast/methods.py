"""The forecasting methods, and the choice among them by cross-validation (paper, section III-A)."""

import math
import sys
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from evenhand.common import InputError
from evenhand.opponents.forecast.arima import ORDER_SEARCH, forecast_arima
from evenhand.opponents.forecast.ets import FORM_SEARCH, forecast_ets
from evenhand.opponents.forecast.series_input import History, read_series

METHODS = ("mean", "naive", "ets", "arima")  # A tie goes to the first.
_TIE = 1e-6  # in RMSE
_ORDINARY_SIZES = 1e-3, 1e6
_MEMO_FITS = 2**16
_MEMO_LENGTH = 64  # Longer series are not remembered, which bounds the memo's size in bytes.
_MODELS: dict[str, Any] = {"ets": (forecast_ets, FORM_SEARCH), "arima": (forecast_arima, ORDER_SEARCH)}


def forecast(series: Iterable[float], method: str = "all") -> float:
    """The next value of a series of 1 to 500 numbers, oldest first. It is not clipped to any range.

    `method` is "arima", "ets", "naive", "mean", or "all" for the one that has forecast this series best.
    """
    name = method.lower() if isinstance(method, str) else None
    if name != "all" and name not in METHODS:
        raise InputError(f"method must be one of all, {', '.join(METHODS)}, not {method!r}.")
    values = read_series(series)
    unit = _unit(values)
    scaled = _in_units(values, unit)
    name = _cross_validate(scaled) if name == "all" else name
    if name == "naive":
        return values[-1]
    return max(-sys.float_info.max, min(unit * _predict(name, scaled), sys.float_info.max))


def choose_method(series: Sequence[float]) -> str:
    """The method with the least RMSE in forecasting each value from those before it."""
    values = read_series(series)
    return _cross_validate(_in_units(values, _unit(values)))


def compile_forecasts() -> None:
    """Compile or load now, so that a later call is quick."""
    for method in _MODELS:
        _fit(method, (0.0,))


def _cross_validate(values: History) -> str:
    errors: dict[str, float] = {}
    for method in METHODS:
        errors[method] = _rmse(method, values, limit=min(errors.values(), default=math.inf))
    least = min(errors.values())
    return next(method for method in METHODS if errors[method] <= least + _TIE)


def _rmse(method: str, values: History, limit: float) -> float:
    """Infinite as soon as it is sure to reach `limit`, which saves the longest fits of a losing method."""
    origins = max(len(values) - 1, 1)
    squares, allowed = 0.0, limit * limit * origins
    for end in range(1, len(values)):
        if squares >= allowed:
            return math.inf
        squares += (values[end] - _predict(method, values[:end])) ** 2
    return math.sqrt(squares / origins)


def _predict(method: str, values: History) -> float:
    if method == "naive" or values.count(values[0]) == len(values):
        return values[-1]
    if method == "mean":
        return math.fsum(values) / len(values)
    return (_remembered_fit if len(values) <= _MEMO_LENGTH else _fit)(method, values)


def _fit(method: str, values: History) -> float:
    run, working_space = _MODELS[method]
    unit = _unit(values)
    return unit * float(run(np.array(_in_units(values, unit)), np.zeros(1, working_space)))


_remembered_fit = lru_cache(_MEMO_FITS)(_fit)


def _unit(values: History) -> float:
    """A power of two near a huge or tiny series' size. Otherwise 1, because R's fits depend on the scale."""
    size = max(map(abs, values))
    if size == 0 or _ORDINARY_SIZES[0] <= size <= _ORDINARY_SIZES[1]:
        return 1.0
    return math.ldexp(0.5, math.frexp(size)[1])


def _in_units(values: History, unit: float) -> History:
    return values if unit == 1 else tuple(value / unit for value in values)
