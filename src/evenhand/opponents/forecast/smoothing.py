"""An exponential smoothing model without seasons: its starting parameters, and its deviance on a series."""

import math
from typing import Annotated

from evenhand.engine import inlined, subroutine
from evenhand.opponents.forecast.series import Series, average

# A model is identified by its number of parameters.
LEVEL_ONLY, TREND, DAMPED_TREND = 2, 4, 5
MIN_WEIGHT, MAX_WEIGHT = 0.0001, 0.9999
MIN_DAMPING, MAX_DAMPING = 0.8, 0.98
_FIRST_VALUES = 10  # values from which the first level and slope are guessed
_FIRST_ALPHA = MIN_WEIGHT + 0.2 * (MAX_WEIGHT - MIN_WEIGHT)
_FIRST_BETA = MIN_WEIGHT + 0.1 * (_FIRST_ALPHA - MIN_WEIGHT)
_FIRST_PHI = MIN_DAMPING + 0.99 * (MAX_DAMPING - MIN_DAMPING)
_PERFECT_FIT = -1e10
_SAFE_PRODUCT = 1e100

# The level's weight and the first level; the trend's weight and the first slope; the damping.
Parameters = Annotated[list[float], DAMPED_TREND]
ALPHA, LEVEL, BETA, SLOPE, PHI = range(DAMPED_TREND)


class Smoothing:
    series: Series
    size: int  # parameters in use. The others stand at no trend and no damping.
    multiplicative: bool  # whether errors are in proportion to the forecast
    forecast: float  # with the last parameters whose deviance was taken


@subroutine
def deviance(model: Smoothing, parameters: Parameters) -> float:
    """−2·log-likelihood, less a constant. Infinite for parameters out of bounds."""
    alpha, beta, phi = parameters[ALPHA], parameters[BETA], parameters[PHI]
    if not _in_bounds(model.size, alpha, beta, phi):
        return math.inf
    level, slope = parameters[LEVEL], phi * parameters[SLOPE]
    expected = level + slope
    squares, product, logarithms = 0.0, 1.0, 0.0
    for time in range(model.series.length):
        error = model.series.values[time] - expected
        if model.multiplicative:
            relative_error = error / expected
            squares += relative_error * relative_error
            product *= abs(expected)
            if not 1 / _SAFE_PRODUCT < product < _SAFE_PRODUCT:
                product, logarithms = 1.0, logarithms + math.log(product)
        else:
            squares += error * error
        slope = phi * (slope + beta * error)
        expected = expected + alpha * error + slope
    model.forecast = expected
    if model.multiplicative:
        logarithms += math.log(product)
    result = model.series.length * math.log(squares) + 2 * logarithms
    return math.inf if math.isnan(result) else max(result, _PERFECT_FIT)


@inlined
def _in_bounds(size: int, alpha: float, beta: float, phi: float) -> bool:
    return (
        MIN_WEIGHT <= alpha <= MAX_WEIGHT
        and (size < TREND or MIN_WEIGHT <= beta <= alpha)
        and (size < DAMPED_TREND or MIN_DAMPING <= phi <= MAX_DAMPING)
    )


@subroutine
def guess_parameters(series: Series, size: int, parameters: Parameters) -> None:
    """Start from the mean of the first values, or from the straight line through them."""
    count = min(series.length, _FIRST_VALUES)
    middle = (count + 1) / 2
    slope = 0.0
    if size >= TREND:
        for time in range(count):
            slope += (time + 1 - middle) * series.values[time]
        slope /= count * (count * count - 1) / 12
    parameters[ALPHA] = _FIRST_ALPHA
    parameters[LEVEL] = average(series, count) - slope * middle
    parameters[BETA] = _FIRST_BETA if size >= TREND else 0.0
    parameters[SLOPE] = slope
    parameters[PHI] = _FIRST_PHI if size == DAMPED_TREND else 1.0
