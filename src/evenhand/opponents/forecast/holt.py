"""Simple smoothing and Holt's linear method by least squares, for a series too short for a likelihood.

The first level is the first value, and the first slope the first difference. The weights alpha and beta lie
in the unit square, where a quasi-Newton descent starts and stops as R's does.
"""

import math

from evenhand.engine import inlined, subroutine
from evenhand.opponents.forecast.series import Series

Pair = tuple[float, float]  # along alpha and beta
Hessian = tuple[float, float, float]  # along alpha, mixed, along beta

_START = (0.2, 0.02)
_MAX_STEPS = 100
_MAX_TRIALS = 20
_DIFFERENCE_STEP = 1e-3
_SUFFICIENT_DECREASE = 1e-3
_STILL_STEEP = 0.9
_LEAST_PROGRESS = 1e7 * 2.0**-52


@subroutine
def forecast_short(series: Series) -> float:
    """By whichever of the two methods has the smaller error."""
    least, best = math.inf, math.nan
    for trended in (False, True):
        error, forecast = _smooth(series, trended, _fit(series, trended))
        if error < least:
            least, best = error, forecast
    return best


@subroutine
def _smooth(series: Series, trended: bool, weights: Pair) -> Pair:
    """The sum of squared errors, and the forecast."""
    alpha, beta = weights[0], weights[1] if trended else 0.0
    level, slope = series.values[0], series.values[1] - series.values[0] if trended else 0.0
    squares = 0.0
    for time in range(series.length):
        error = series.values[time] - (level + slope)
        squares += error * error
        level, slope = level + slope + alpha * error, slope + alpha * beta * error
    return squares, level + slope


@subroutine
def _fit(series: Series, trended: bool) -> Pair:
    weights, hessian, scaled = _START, (1.0, 0.0, 1.0), False
    error, gradient = _error_and_gradient(series, trended, weights)
    for count in range(_MAX_STEPS):
        direction = _newton_step(weights, gradient, hessian)
        if not _dot(direction, gradient) < 0:
            break
        longest = 1.0 if count == 0 else _longest_step(weights, direction)
        reached, new_error, new_gradient = _step(series, trended, weights, direction, longest)
        if error - new_error <= _LEAST_PROGRESS * max(error, 1.0):
            return reached
        step, change = _add(reached, -1.0, weights), _add(new_gradient, -1.0, gradient)
        if _dot(step, change) > 0:
            scale = _dot(change, change) / _dot(step, change)
            hessian, scaled = _bfgs_update(hessian if scaled else (scale, 0.0, scale), step, change), True
        weights, error, gradient = reached, new_error, new_gradient
    return weights


@subroutine
def _error_and_gradient(series: Series, trended: bool, weights: Pair) -> tuple[float, Pair]:
    """The squared error and its gradient."""
    gradient = _slope(series, trended, weights, (1.0, 0.0)), _slope(series, trended, weights, (0.0, 1.0))
    return _smooth(series, trended, weights)[0], gradient


@subroutine
def _slope(series: Series, trended: bool, weights: Pair, axis: Pair) -> float:
    above, below = _clip(_add(weights, _DIFFERENCE_STEP, axis)), _clip(_add(weights, -_DIFFERENCE_STEP, axis))
    rise = _smooth(series, trended, above)[0] - _smooth(series, trended, below)[0]
    return rise / (_dot(above, axis) - _dot(below, axis))


@subroutine
def _step(
    series: Series, trended: bool, start: Pair, direction: Pair, longest: float
) -> tuple[Pair, float, Pair]:
    """Lengthen the step while the error still falls steeply, or shorten it until the error has fallen."""
    error, gradient = _error_and_gradient(series, trended, start)
    slope, length = _dot(gradient, direction), 1.0
    best = start, error, gradient
    for _ in range(_MAX_TRIALS):
        trial = _clip(_add(start, length, direction))
        trial_error, trial_gradient = _error_and_gradient(series, trended, trial)
        if trial_error < best[1] and trial_error <= error + _SUFFICIENT_DECREASE * length * slope:
            best = trial, trial_error, trial_gradient
            if length >= longest or _dot(trial_gradient, direction) >= _STILL_STEEP * slope:
                break
            length = min(5 * length, longest)
        elif best[1] < error:
            break
        else:
            longest = length = length * max(0.1, 0.5 / (1 - (trial_error - error) / (slope * length)))
    return best


@subroutine
def _newton_step(weights: Pair, gradient: Pair, hessian: Hessian) -> Pair:
    """To the least of the quadratic model in the unit square, by minimising along alpha and beta in turn."""
    along_alpha, mixed, along_beta = hessian
    determinant = along_alpha * along_beta - mixed * mixed
    beta_step = (mixed * gradient[0] - along_alpha * gradient[1]) / determinant
    alpha_step = 0.0
    for _ in range(2):
        beta_step = min(max(beta_step, -weights[1]), 1 - weights[1])
        alpha_step = min(max(-(gradient[0] + mixed * beta_step) / along_alpha, -weights[0]), 1 - weights[0])
        beta_step = -(gradient[1] + mixed * alpha_step) / along_beta
    return alpha_step, min(max(beta_step, -weights[1]), 1 - weights[1])


@subroutine
def _longest_step(weights: Pair, direction: Pair) -> float:
    """The multiple of a direction that reaches the edge of the unit square."""
    room = math.inf
    for axis in range(2):
        if direction[axis] != 0:
            room = min(room, ((1.0 if direction[axis] > 0 else 0.0) - weights[axis]) / direction[axis])
    return room


@subroutine
def _bfgs_update(hessian: Hessian, step: Pair, change: Pair) -> Hessian:
    predicted = _dot((hessian[0], hessian[1]), step), _dot((hessian[1], hessian[2]), step)
    seen, expected = _dot(step, change), _dot(step, predicted)
    return (
        hessian[0] + change[0] * change[0] / seen - predicted[0] * predicted[0] / expected,
        hessian[1] + change[0] * change[1] / seen - predicted[0] * predicted[1] / expected,
        hessian[2] + change[1] * change[1] / seen - predicted[1] * predicted[1] / expected,
    )


@inlined
def _add(pair: Pair, factor: float, other: Pair) -> Pair:
    return pair[0] + factor * other[0], pair[1] + factor * other[1]


@inlined
def _dot(first: Pair, second: Pair) -> float:
    return first[0] * second[0] + first[1] * second[1]


@inlined
def _clip(weights: Pair) -> Pair:
    return min(max(weights[0], 0.0), 1.0), min(max(weights[1], 0.0), 1.0)
