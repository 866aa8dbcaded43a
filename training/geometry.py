"""Vectors and rotations, along the last axes of arrays of any shape."""

import numpy as np
from scipy.spatial.transform import Rotation

from evenhand.body import Points, length

RIGHT, UP, FORWARD = np.array([[1.0, 0, 0], [0, 1, 0], [0, 0, -1]])  # of a person who faces the sensor


def unit(vectors: Points) -> Points:
    return np.asarray(vectors / np.maximum(length(vectors), 1e-9)[..., None])


def dot(first: Points, second: Points) -> Points:
    return np.asarray((first * second).sum(axis=-1))


def degrees_between(first: Points, second: Points) -> Points:
    return np.asarray(np.degrees(np.arccos(np.clip(dot(unit(first), unit(second)), -1, 1))))


def rotated(rotations: Points, vectors: Points) -> Points:
    return np.asarray((rotations @ vectors[..., None])[..., 0])


def frame_of(right: Points, up: Points) -> Points:
    """The rotation that takes y to `up`, and x as near to `right` as it can."""
    y = unit(up)
    z = unit(np.cross(right, y))
    return np.stack([np.cross(y, z), y, z], axis=-1)


def least_rotation(start: Points, end: Points, share: float = 1) -> Points:
    """From one direction toward another, by `share` of the way."""
    angles = np.radians(degrees_between(start, end)) * share
    return np.asarray(Rotation.from_rotvec(unit(np.cross(start, end)) * angles[..., None]).as_matrix())


def turned(twist: Points, bow: Points, lean: Points) -> Points:
    """The rotation of a trunk that twists to its left, bows forward and leans to its right, in degrees."""
    angles = np.stack(np.broadcast_arrays(-lean, -bow, twist), axis=-1)
    return np.asarray(Rotation.from_euler("ZXY", angles, degrees=True).as_matrix())


def middle_joint(root: Points, end: Points, lengths: tuple[float, float], toward: Points) -> Points:
    """Inverse kinematics of two bones: the elbow or knee, bent `toward` a direction."""
    upper, lower = lengths
    line, reach = unit(end - root), np.clip(length(end - root), abs(upper - lower) + 1e-3, upper + lower)
    along = (reach**2 + upper**2 - lower**2) / (2 * reach)
    aside = np.sqrt(np.maximum(upper**2 - along**2, 0))
    sideways = unit(toward - line * dot(toward, line)[..., None])
    return np.asarray(root + line * along[..., None] + sideways * aside[..., None])
