"""A series as compiled code holds it, with the statistics and tests that model fitting needs."""

import math
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from evenhand.engine import subroutine

MAX_LENGTH = 500
TOLERANCE = 2.0**-26  # the square root of a float's precision
_KPSS_CRITICAL_VALUE = 0.463  # for level stationarity, at 5%

Values = NDArray[np.float64]


class Series:
    length: int
    values: Annotated[list[float], MAX_LENGTH]


@subroutine
def load(series: Series, values: Values) -> None:
    series.length = len(values)
    for time in range(len(values)):
        series.values[time] = values[time]


@subroutine
def difference(series: Series) -> None:
    series.length -= 1
    for time in range(series.length):
        series.values[time] = series.values[time + 1] - series.values[time]


@subroutine
def average(series: Series, count: int) -> float:
    """Of the first `count` values."""
    total = 0.0
    for time in range(count):
        total += series.values[time]
    return total / count


@subroutine
def autocovariance(series: Series, lag: int) -> float:
    mean, total = average(series, series.length), 0.0
    for time in range(lag, series.length):
        total += (series.values[time] - mean) * (series.values[time - lag] - mean)
    return total / series.length


@subroutine
def is_constant(series: Series) -> bool:
    """Whether the values differ from the first by no more than rounding would explain."""
    deviation = size = 0.0
    for time in range(series.length):
        deviation += abs(series.values[time] - series.values[0])
        size += abs(series.values[time])
    return deviation <= TOLERANCE * size


@subroutine
def is_stationary(series: Series) -> bool:
    """The KPSS test: the running sum of a stationary series' deviations from its mean stays small."""
    lags = int(3 * math.sqrt(series.length) / 13)
    long_run_variance = 0.0
    for lag in range(-lags, lags + 1):
        long_run_variance += (1 - abs(lag) / (lags + 1)) * autocovariance(series, abs(lag))
    mean = average(series, series.length)
    running_sum = squares = 0.0
    for time in range(series.length):
        running_sum += series.values[time] - mean
        squares += running_sum * running_sum
    return squares <= _KPSS_CRITICAL_VALUE * long_run_variance * series.length * series.length


@subroutine
def unexplained_squares(series: Series, lowest: float, highest: float) -> float:
    """The least sum of squares of yₜ − c − φ·yₜ₋₁, over every c and each φ from `lowest` to `highest`.

    It bounds how well a model can fit, so that a model with no chance of being chosen need not be fitted.
    """
    pairs = series.length - 1
    earlier_mean = average(series, pairs)
    later_mean = earlier_mean + (series.values[pairs] - series.values[0]) / pairs
    earlier_squares = products = later_squares = 0.0
    for time in range(pairs):
        earlier, later = series.values[time] - earlier_mean, series.values[time + 1] - later_mean
        earlier_squares += earlier * earlier
        products += earlier * later
        later_squares += later * later
    phi = min(max(products / earlier_squares, lowest), highest) if earlier_squares > 0 else lowest
    squares = later_squares - 2 * phi * products + phi * phi * earlier_squares
    return max(squares - TOLERANCE * later_squares, 0.0)


@subroutine
def aicc_penalty(parameters: int, length: int) -> float:
    """What AICc adds to −2·log-likelihood. As in R, it turns negative once parameters are too many."""
    return 2 * parameters * length / (length - parameters - 1)
