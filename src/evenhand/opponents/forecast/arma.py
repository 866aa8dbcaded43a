"""An ARMA model, ar(B)·(y − mean) = ma(B)·noise, and its loss on a series."""

import math
from typing import Annotated

from evenhand.engine import inlined, subroutine
from evenhand.opponents.forecast.polynomials import MAX_ORDER, Polynomial, add_partial
from evenhand.opponents.forecast.series import MAX_LENGTH, Series

MAX_PARAMETERS = 2 * MAX_ORDER + 1
# R leaves a value out of the likelihood when its predicted variance is this many times the noise's.
_DIFFUSE_VARIANCE = 1e4
_LARGE_PRODUCT = 1e200

# What the optimiser moves: the AR terms, the MA terms, and the mean if there is one, in `mean_unit`s.
# For the exact likelihood, the AR terms are atanh of partial autocorrelations, so every point is stationary.
ArmaPoint = Annotated[list[float], MAX_PARAMETERS]


class Arma:
    series: Series
    ar: Polynomial
    ma: Polynomial
    has_mean: bool
    mean_unit: float
    size: int  # parameters in use
    exact: bool  # whether the loss is the exact likelihood, or the conditional sum of squares
    forecast: float  # at the last point whose exact loss was taken
    # Working space. Variances and covariances are in units of the noise's variance.
    residuals: Annotated[list[float], MAX_LENGTH]
    ar_covariances: Annotated[list[float], 2 * MAX_ORDER + 1]  # of the AR part alone, from lag 0
    expected: Annotated[list[float], MAX_ORDER + 1]  # the coming values, less the mean
    gain: Annotated[list[float], MAX_ORDER + 1]  # the covariance of the values after the next with its error
    change: Annotated[list[float], MAX_ORDER + 1]  # a factor of the next change in their covariance matrix


@inlined
def loss(model: Arma, point: ArmaPoint) -> float:
    """The negative log-likelihood per value, less a constant, with the noise's variance at its best."""
    return _exact_loss(model, point) if model.exact else _conditional_loss(model, point)


@inlined
def _mean(model: Arma, point: ArmaPoint) -> float:
    return point[model.size - 1] * model.mean_unit if model.has_mean else 0.0


@subroutine
def _conditional_loss(model: Arma, point: ArmaPoint) -> float:
    """Takes the first values, as many as there are AR terms, as given and free of noise."""
    p, q, mean = model.ar.order, model.ma.order, _mean(model, point)
    values, residuals = model.series.values, model.residuals
    squares = 0.0
    for time in range(p, model.series.length):
        residual = values[time] - mean
        for lag in range(p):
            residual -= point[lag] * (values[time - 1 - lag] - mean)
        for lag in range(min(q, time - p)):
            residual += point[p + lag] * residuals[time - 1 - lag]
        residuals[time] = residual
        squares += residual * residual
    return 0.5 * math.log(squares / (model.series.length - p))


@subroutine
def _exact_loss(model: Arma, point: ArmaPoint) -> float:
    """A Kalman filter in Chandrasekhar's form, which updates two vectors in place of a matrix."""
    set_polynomials(model, point)
    mean, depth = _mean(model, point), max(model.ar.order, model.ma.order, 1)
    variance = _start_filter(model, depth)
    count, squares, product, logarithms = 0, 0.0, 1.0, 0.0
    for time in range(model.series.length):
        error = model.series.values[time] - mean - model.expected[0]
        if variance < _DIFFUSE_VARIANCE:
            count += 1
            squares += error * error / variance
            product *= variance
            if product > _LARGE_PRODUCT:
                product, logarithms = 1.0, logarithms + math.log(product)
        variance = _advance_filter(model, depth, error, variance)
    model.forecast = mean + model.expected[0]
    return 0.5 * (math.log(squares / count) + (logarithms + math.log(product)) / count)


@subroutine
def set_polynomials(model: Arma, point: ArmaPoint) -> None:
    """Read a point of the exact likelihood. Levinson's recursion yields the AR part's covariances too."""
    p, q, covariances = model.ar.order, model.ma.order, model.ar_covariances
    covariances[0] = unexplained = 1.0
    for lag in range(1, max(p, q, 1) + q + 1):
        covariance = 0.0
        for index in range(min(lag - 1, p)):
            covariance += model.ar.terms[index] * covariances[lag - 1 - index]
        if lag <= p:
            partial = math.tanh(point[lag - 1])
            add_partial(model.ar, lag - 1, partial)
            covariance += partial * unexplained
            unexplained *= 1 - partial * partial
        covariances[lag] = covariance
    for lag in range(max(p, q, 1) + q + 1):
        covariances[lag] /= unexplained
    for index in range(q):
        model.ma.terms[index] = point[p + index]


@inlined
def _start_filter(model: Arma, depth: int) -> float:
    """Expect the mean, with the model's own autocovariances. Returns its variance."""
    covariances, terms = model.ar_covariances, model.ma.terms
    variance = 0.0
    for lag in range(depth):
        model.expected[lag] = model.gain[lag] = 0.0
    for shift in range(model.ma.order + 1):
        weight = 0.5 if shift == 0 else -terms[shift - 1]
        for index in range(model.ma.order - shift):
            weight += terms[index] * terms[index + shift] * (0.5 if shift == 0 else 1.0)
        variance += 2 * weight * covariances[shift]
        for lag in range(depth):
            model.gain[lag] += weight * (covariances[lag + 1 + shift] + covariances[abs(lag + 1 - shift)])
    for lag in range(depth):
        model.change[lag] = model.gain[lag]
    return variance


@inlined
def _advance_filter(model: Arma, depth: int, error: float, variance: float) -> float:
    """Learn from one value's error. Returns the variance of the next error."""
    expected, gain, change = model.expected, model.gain, model.change
    next_expected = next_change = 0.0
    for lag in range(model.ar.order):
        next_expected += model.ar.terms[lag] * expected[depth - 1 - lag]
        next_change += model.ar.terms[lag] * change[depth - 1 - lag]
    expected[depth], change[depth] = next_expected, next_change
    surprise, partial = error / variance, change[0] / variance
    next_variance = variance - partial * change[0]
    for lag in range(depth):
        expected[lag] = expected[lag + 1] + surprise * gain[lag]
        change[lag] = change[lag + 1] - partial * gain[lag]
        gain[lag] -= partial * change[lag + 1]
    return next_variance
