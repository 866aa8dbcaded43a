"""Estimating one ARMA model, and deciding whether the estimate can be trusted."""

import math

from evenhand.engine import inlined, subroutine
from evenhand.opponents.forecast.arma import Arma, ArmaPoint, loss, set_polynomials
from evenhand.opponents.forecast.bfgs import (
    CONVERGED,
    DIFFERENCE_STEP,
    FAILED,
    Descent,
    Matrix,
    descend,
    dot,
    find_gradient,
)
from evenhand.opponents.forecast.polynomials import Factoring, reflect_roots, roots_exceed
from evenhand.opponents.forecast.series import autocovariance, average, unexplained_squares

_SMALLEST_ROOT = 1.01
_MEAN_UNIT = 10  # standard errors


class ArmaFit:
    model: Arma
    descent: Descent
    factoring: Factoring
    covariance: Matrix  # of the point, up to a factor
    sensitivity: Matrix  # of each coefficient to the point
    gradient: ArmaPoint


@inlined
def loss_floor(model: Arma) -> float:
    """A lower bound on a reliable estimate's loss: each MA term at most doubles the noise's amplitude."""
    if model.ar.order > 1:
        return -math.inf
    reach = float(model.ar.order)
    squares = unexplained_squares(model.series, -reach, reach) / 4.0**model.ma.order
    return 0.5 * math.log(squares / model.series.length)


@subroutine
def estimate(fit: ArmaFit) -> float:
    """Maximise the likelihood, starting from conditional least squares. Returns the loss, or infinity."""
    model, point = fit.model, fit.descent.point
    _start_at_white_noise(model, point)
    if model.ar.order + model.ma.order > 0:
        model.exact = False
        outcome = descend(model, fit.descent)
        if outcome != CONVERGED:
            _start_at_white_noise(model, point)
        if outcome == FAILED or not _convert_to_partials(fit):
            return math.inf
        _make_invertible(fit)
        model.exact = True
        if descend(model, fit.descent) == FAILED:
            return math.inf
        _make_invertible(fit)
    model.exact = True
    return loss(model, point)


@subroutine
def _start_at_white_noise(model: Arma, point: ArmaPoint) -> None:
    for index in range(model.size):
        point[index] = 0.0
    if model.has_mean:
        length = model.series.length
        model.mean_unit = _MEAN_UNIT * math.sqrt(autocovariance(model.series, 0) / (length - 1))
        point[model.size - 1] = average(model.series, length) / model.mean_unit


@subroutine
def _convert_to_partials(fit: ArmaFit) -> bool:
    """Restate the point for the exact likelihood, which is possible if its AR part is stationary."""
    ar, point = fit.model.ar, fit.descent.point
    for index in range(ar.order):
        ar.terms[index] = point[index]
    if not roots_exceed(ar, 1.0, fit.factoring):
        return False
    for index in range(ar.order):
        point[index] = math.atanh(fit.factoring.partials.terms[index])
    return True


@subroutine
def _make_invertible(fit: ArmaFit) -> None:
    model, point = fit.model, fit.descent.point
    set_polynomials(model, point)
    if not roots_exceed(model.ma, 1.0, fit.factoring):
        reflect_roots(model.ma, fit.factoring)
        for index in range(model.ma.order):
            point[model.ar.order + index] = model.ma.terms[index]


@subroutine
def is_reliable(fit: ArmaFit) -> bool:
    """Whether the estimate's roots are clear of the unit circle, and each coefficient has a variance."""
    model = fit.model
    if model.ar.order + model.ma.order == 0:
        return True
    return (
        roots_exceed(model.ar, _SMALLEST_ROOT, fit.factoring)
        and roots_exceed(model.ma, _SMALLEST_ROOT, fit.factoring)
        and _differentiate(fit)
        and _has_variances(fit)
    )


@subroutine
def _differentiate(fit: ArmaFit) -> bool:
    """Find the sensitivities, and put the loss's Hessian in `covariance`. Returns whether it is finite."""
    model, point = fit.model, fit.descent.point
    for column in range(model.size):
        centre = point[column]
        for row in range(model.size):
            fit.covariance[row][column] = fit.sensitivity[row][column] = 0.0
        for side in (-1.0, 1.0):
            point[column] = centre + side * DIFFERENCE_STEP
            if not find_gradient(model, point, fit.gradient):
                return False
            set_polynomials(model, point)
            for row in range(model.size):
                coefficient = model.ar.terms[row] if row < model.ar.order else point[row]
                fit.sensitivity[row][column] += side * coefficient
                fit.covariance[row][column] += side * fit.gradient[row]
        point[column] = centre
    return True


@subroutine
def _has_variances(fit: ArmaFit) -> bool:
    size = fit.model.size
    _invert(fit.covariance, size)
    for coefficient in range(size):
        weights, variance = fit.sensitivity[coefficient], 0.0
        for row in range(size):
            variance += weights[row] * dot(fit.covariance[row], weights, size)
        if not 0 <= variance < math.inf:
            return False
    return True


@subroutine
def _invert(matrix: Matrix, size: int) -> None:
    """Gauss–Jordan elimination in place. A singular matrix leaves entries that are not finite."""
    for pivot in range(size):
        scale = 1 / matrix[pivot][pivot]
        matrix[pivot][pivot] = 1.0
        for column in range(size):
            matrix[pivot][column] *= scale
        for row in range(size):
            if row != pivot:
                factor = matrix[row][pivot]
                matrix[row][pivot] = 0.0
                for column in range(size):
                    matrix[row][column] -= factor * matrix[pivot][column]
