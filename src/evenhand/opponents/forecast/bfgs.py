"""BFGS descent on an ARMA model's loss.

A short series has several local optima, so the steps and limits are those of R's `optim`.
"""

import math
from typing import Annotated

from evenhand.engine import inlined, subroutine
from evenhand.opponents.forecast.arma import MAX_PARAMETERS, Arma, ArmaPoint, loss
from evenhand.opponents.forecast.series import TOLERANCE

CONVERGED, UNFINISHED, FAILED = range(3)
DIFFERENCE_STEP = 1e-3
_MAX_GRADIENTS = 100
_BACKTRACK = 0.2
_SUFFICIENT_DECREASE = 1e-4
_TYPICAL_SIZE = 10.0  # A step that is lost in rounding beside a number of this size is no step.

Matrix = Annotated[list[ArmaPoint], MAX_PARAMETERS]


class Descent:
    point: ArmaPoint
    loss: float
    gradient: ArmaPoint
    inverse_hessian: Matrix  # an estimate
    origin: ArmaPoint  # of the last step
    direction: ArmaPoint
    gradient_change: ArmaPoint
    predicted_step: ArmaPoint  # what the estimate makes of that change


@subroutine
def descend(model: Arma, descent: Descent) -> int:
    """Move `descent.point` to a local minimum. Fails where the loss or its gradient is not finite."""
    descent.loss = loss(model, descent.point)
    if not (math.isfinite(descent.loss) and find_gradient(model, descent.point, descent.gradient)):
        return FAILED
    gradients, updates = 1, 0
    while gradients < _MAX_GRADIENTS:
        if updates == 0:
            _reset_hessian(descent, model.size)
        slope = _choose_direction(descent, model.size)
        if slope < 0 and _step(model, descent, slope):
            for index in range(model.size):
                descent.gradient_change[index] = -descent.gradient[index]
            if not find_gradient(model, descent.point, descent.gradient):
                return FAILED
            gradients += 1
            learnt = _update_hessian(descent, model.size)
            updates = updates + 1 if learnt and updates < 2 * model.size else 0
        elif updates == 0:
            return CONVERGED
        else:
            updates = 0
    return UNFINISHED


@subroutine
def find_gradient(model: Arma, point: ArmaPoint, gradient: ArmaPoint) -> bool:
    """By central differences. Returns whether it is finite."""
    for index in range(model.size):
        centre = point[index]
        point[index] = centre + DIFFERENCE_STEP
        above = loss(model, point)
        point[index] = centre - DIFFERENCE_STEP
        below = loss(model, point)
        point[index] = centre
        gradient[index] = (above - below) / (2 * DIFFERENCE_STEP)
        if not math.isfinite(gradient[index]):
            return False
    return True


@inlined
def dot(first: ArmaPoint, second: ArmaPoint, size: int) -> float:
    total = 0.0
    for index in range(size):
        total += first[index] * second[index]
    return total


@subroutine
def _reset_hessian(descent: Descent, size: int) -> None:
    for row in range(size):
        for column in range(size):
            descent.inverse_hessian[row][column] = 1.0 if row == column else 0.0


@subroutine
def _choose_direction(descent: Descent, size: int) -> float:
    """Choose the direction of the next step. Returns the loss's slope along it."""
    for index in range(size):
        descent.origin[index] = descent.point[index]
        descent.direction[index] = -dot(descent.inverse_hessian[index], descent.gradient, size)
    return dot(descent.direction, descent.gradient, size)


@subroutine
def _step(model: Arma, descent: Descent, slope: float) -> bool:
    """Take ever shorter steps until one lowers the loss. Returns whether it did so by enough to go on."""
    before, length = descent.loss, 1.0
    while math.isfinite(slope) and _move_point(descent, model.size, length):
        after = loss(model, descent.point)
        if math.isfinite(after) and after <= before + slope * length * _SUFFICIENT_DECREASE:
            descent.loss = after
            return before - after > TOLERANCE * (abs(before) + TOLERANCE)
        length *= _BACKTRACK
    return False


@subroutine
def _move_point(descent: Descent, size: int, length: float) -> bool:
    """Put the point along the direction. Returns whether it has left the origin."""
    moved = False
    for index in range(size):
        descent.point[index] = descent.origin[index] + length * descent.direction[index]
        moved |= _TYPICAL_SIZE + descent.point[index] != _TYPICAL_SIZE + descent.origin[index]
    return moved


@subroutine
def _update_hessian(descent: Descent, size: int) -> bool:
    """The BFGS update, if the loss curved upward over the last step."""
    step, change, predicted = descent.direction, descent.gradient_change, descent.predicted_step
    for index in range(size):
        step[index] = descent.point[index] - descent.origin[index]
        change[index] += descent.gradient[index]
    curvature = dot(step, change, size)
    if not curvature > 0:
        return False
    for index in range(size):
        predicted[index] = dot(descent.inverse_hessian[index], change, size)
    weight = 1 + dot(predicted, change, size) / curvature
    for row in range(size):
        for column in range(size):
            mixed = predicted[row] * step[column] + step[row] * predicted[column]
            descent.inverse_hessian[row][column] += (weight * step[row] * step[column] - mixed) / curvature
    return True
