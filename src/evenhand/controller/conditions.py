"""Tests one condition of a MAP against a body state."""

import math
from collections.abc import Mapping

from evenhand.controller.body_state import BodyState
from evenhand.controller.maps import (
    BASE,
    COMPARISONS,
    DIRECTIONS,
    DISTANCE,
    FAMILY_OF,
    Azimuth,
    Bend,
    Clause,
    Named,
    NotPosture,
    NotRecognised,
    Place,
    Posture,
    Recognised,
    Tilt,
    Variable,
)

Variables = Mapping[str, float]
_Vector = list[float]

_DIGITS = 6  # Rounding keeps a measure that is on its threshold from falling to either side of it.
_SLACK_METRES, _SLACK_DEGREES = 0.03, 4
_NEIGHBOURS = {"elbow": ("shoulder", "wrist"), "knee": ("hip", "ankle")}
_UNKNOWN = [math.nan] * 3


def holds(clause: Clause, body: BodyState, variables: Variables, *, lenient: bool = False) -> bool:
    """A condition on a joint that is out of view is false. `lenient` allows for a webcam's jitter."""
    match clause:
        case Recognised(motion):
            return motion in body.motions
        case NotRecognised(motion):
            return motion not in body.motions
        case Named(name):
            return name in body.taught
        case Posture(posture):
            return body.postures.get(FAMILY_OF[posture]) == posture
        case NotPosture(posture):
            return body.postures.get(FAMILY_OF[posture], posture) != posture
        case Variable(name, comparison, number):
            return COMPARISONS[comparison](variables.get(name, 0), number)
        case Place():
            return _passes(_metres(clause, body), clause.comparison, clause.metres, _SLACK_METRES * lenient)
        case Bend() | Tilt() | Azimuth():
            return _passes(
                _degrees(clause, body), clause.comparison, clause.degrees, _SLACK_DEGREES * lenient
            )
    return True


def _passes(amount: float, comparison: str, limit: float, slack: float) -> bool:
    eased = amount + slack * ((">" in comparison) - ("<" in comparison))
    return not math.isnan(amount) and COMPARISONS[comparison](round(eased, _DIGITS), limit)


def _vector(body: BodyState, start: str, end: str) -> _Vector:
    first = body.base.get(end, _UNKNOWN) if start == BASE else body.joints.get(start, _UNKNOWN)
    return [to - since for since, to in zip(first, body.joints.get(end, _UNKNOWN), strict=True)]


def _metres(place: Place, body: BodyState) -> float:
    vector = _vector(body, place.other, place.joint)
    if place.direction == DISTANCE:
        return math.hypot(*vector)
    axis, sign = DIRECTIONS[place.direction]
    return sign * vector[axis]


def _degrees(clause: Bend | Tilt | Azimuth, body: BodyState) -> float:
    if isinstance(clause, Bend):
        part, side = clause.hinge.split("_")
        upper, lower = (_vector(body, clause.hinge, f"{end}_{side}") for end in _NEIGHBOURS[part])
        return _angle_between(upper, lower)
    x, _, z = vector = _vector(body, clause.start, clause.joint)
    if isinstance(clause, Tilt):
        return _angle_between(vector, [0, 1, 0])
    return math.degrees(math.atan(x / z if z else x * math.inf))


def _angle_between(first: _Vector, second: _Vector) -> float:
    lengths = math.hypot(*first) * math.hypot(*second)
    if not lengths > 0:
        return math.nan
    cosine = sum(a * b for a, b in zip(first, second, strict=True)) / lengths
    return math.degrees(math.acos(min(max(cosine, -1), 1)))
