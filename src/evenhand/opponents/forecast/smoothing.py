"""An exponential smoothing model without seasons, and how badly it fits a series."""

import math
from typing import Annotated

from evenhand.engine import inlined, subroutine
from evenhand.opponents.forecast.series import Series

# A model is known by how many parameters it has.
LEVEL_ONLY, TREND, DAMPED_TREND = 2, 4, 5
MIN_WEIGHT, MAX_WEIGHT = 0.0001, 0.9999
MIN_DAMPING, MAX_DAMPING = 0.8, 0.98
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
