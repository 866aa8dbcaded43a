"""Rotating a video that was stored on its side or upside down, with no tag that says so."""

import math

import cv2

from evenhand.body.pose.model import Picture, PoseModel, is_upright

_ROTATIONS = (None, cv2.ROTATE_90_CLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_COUNTERCLOCKWISE)
_MARGIN = 0.1  # the likelihood by which a rotation must beat the picture as it is stored
_RETRY_SECONDS = 0.5


class RotationCorrector:
    """The first person who is found decides for the whole video."""

    def __init__(self, model: PoseModel) -> None:
        self._model = model
        self._rotation: int | None = None
        self._next_try = -math.inf

    def turn(self, t: float, picture: Picture) -> Picture:
        if t >= self._next_try:
            likelihoods = {code: self._upright_likelihood(_rotated(picture, code)) for code in _ROTATIONS}
            self._rotation = max(_ROTATIONS, key=lambda code: likelihoods[code] + _MARGIN * (code is None))
            self._next_try = math.inf if likelihoods[self._rotation] else t + _RETRY_SECONDS
        return _rotated(picture, self._rotation)

    def _upright_likelihood(self, picture: Picture) -> float:
        return next((score for score, axis in self._model.detect(picture) if is_upright(axis)), 0)


def _rotated(picture: Picture, code: int | None) -> Picture:
    return picture if code is None else cv2.rotate(picture, code)
