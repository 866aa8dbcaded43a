"""Nelder–Mead descent on a smoothing model's deviance.

It often stops against a bound, short of the optimum, so the moves and limits are those of R's `optim`.
"""

import math
from typing import Annotated

from evenhand.engine import inlined, subroutine
from evenhand.opponents.forecast.series import TOLERANCE
from evenhand.opponents.forecast.smoothing import DAMPED_TREND, Parameters, Smoothing, deviance

_MAX_EVALUATIONS = 2000
_FIRST_EDGE = 0.1  # of the largest parameter


class Vertex:
    parameters: Parameters
    deviance: float


class Simplex:
    vertices: Annotated[list[Vertex], DAMPED_TREND + 1]
    centre: Vertex  # of all vertices but the worst
    trial: Vertex
    evaluations: int


@subroutine
def minimise(model: Smoothing, simplex: Simplex) -> float:
    """Descend from the first vertex. Returns the least deviance, and leaves its forecast in the model."""
    vertices = simplex.vertices
    _build_simplex(model, simplex)
    tolerance = TOLERANCE * (abs(vertices[0].deviance) + TOLERANCE)
    best, extent = 0, math.inf
    while simplex.evaluations <= _MAX_EVALUATIONS:
        best, worst = _extremes(simplex, model.size, best)
        if vertices[worst].deviance <= vertices[best].deviance + tolerance:
            break
        if not _move_worst(model, simplex, vertices[best].deviance, worst):
            previous, extent = extent, _shrink(model, simplex, vertices[best])
            if extent >= previous:
                break
    return deviance(model, vertices[best].parameters)


@subroutine
def _build_simplex(model: Smoothing, simplex: Simplex) -> None:
    start, edge = simplex.vertices[0], 0.0
    for index in range(model.size):
        edge = max(edge, _FIRST_EDGE * abs(start.parameters[index]))
    simplex.trial = start
    simplex.evaluations = 0
    _evaluate(model, simplex, start)
    for index in range(model.size):
        simplex.vertices[index + 1] = start
        simplex.vertices[index + 1].parameters[index] += edge
        _evaluate(model, simplex, simplex.vertices[index + 1])


@inlined
def _evaluate(model: Smoothing, simplex: Simplex, vertex: Vertex) -> None:
    simplex.evaluations += 1
    vertex.deviance = deviance(model, vertex.parameters)


@inlined
def _extremes(simplex: Simplex, size: int, best: int) -> tuple[int, int]:
    """The best and the worst vertex. On a tie the best stays, and the worst is the first."""
    worst = best
    least = most = simplex.vertices[best].deviance
    for index in range(size + 1):
        value = simplex.vertices[index].deviance
        if value < least:
            best, least = index, value
        if value > most:
            worst, most = index, value
    return best, worst


@inlined
def _move_worst(model: Smoothing, simplex: Simplex, least: float, index: int) -> bool:
    """Reflect the worst vertex, then expand or contract. Returns whether any of that improved it."""
    _find_centre(simplex, model.size, index)
    worst = simplex.vertices[index]
    before = worst.deviance
    _try_along(model, simplex, worst, -1.0)
    _try_along(model, simplex, worst, 2.0 if worst.deviance < least else 0.5)
    return worst.deviance < before


@inlined
def _find_centre(simplex: Simplex, size: int, worst: int) -> None:
    for index in range(size):
        total = -simplex.vertices[worst].parameters[index]
        for vertex in range(size + 1):
            total += simplex.vertices[vertex].parameters[index]
        simplex.centre.parameters[index] = total / size


@inlined
def _try_along(model: Smoothing, simplex: Simplex, vertex: Vertex, factor: float) -> None:
    """Multiply a vertex's offset from the centre by `factor`, if that improves it."""
    trial, centre = simplex.trial, simplex.centre
    for index in range(model.size):
        trial.parameters[index] = factor * vertex.parameters[index] + (1 - factor) * centre.parameters[index]
    _evaluate(model, simplex, trial)
    if trial.deviance < vertex.deviance:
        vertex.deviance = trial.deviance
        for index in range(model.size):
            vertex.parameters[index] = trial.parameters[index]


@subroutine
def _shrink(model: Smoothing, simplex: Simplex, best: Vertex) -> float:
    """Halve every vertex's distance from the best. Returns the sum of those distances."""
    extent = 0.0
    for number in range(model.size + 1):
        vertex = simplex.vertices[number]
        for index in range(model.size):
            offset = 0.5 * (vertex.parameters[index] - best.parameters[index])
            vertex.parameters[index] = best.parameters[index] + offset
            extent += abs(offset)
        vertex.deviance = deviance(model, vertex.parameters)
    simplex.evaluations += model.size
    return extent
