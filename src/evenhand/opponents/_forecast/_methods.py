"""The forecasting methods, and the choice among them by cross-validation (paper, section III-A)."""

import math
from collections.abc import Iterable, Sequence

METHODS = ("mean", "naive", "ets", "arima")


def forecast(series: Iterable[float], method: str = "all") -> float:
    """The next value. Only mean and naive are written so far."""
    values = [float(value) for value in series]
    name = choose_method(values) if method.lower() == "all" else method.lower()
    if name not in METHODS[:2]:
        raise NotImplementedError(name)
    return values[-1] if name == "naive" else math.fsum(values) / len(values)


def choose_method(series: Sequence[float]) -> str:
    """The method whose forecasts from each beginning of the series were best."""

    def error(method: str) -> float:
        return sum((series[end] - forecast(series[:end], method)) ** 2 for end in range(1, len(series)))

    return min(METHODS[:2], key=error)


def compile_forecasts() -> None:
    """Compile or load now, so that a later call is quick."""
