"""Standing a video up that was stored on its side or upside down, with no tag to say so."""

import math

import cv2

from evenhand.body.pose.model import Picture, PoseModel, is_upright

_TURNS = (None, cv2.ROTATE_90_CLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_COUNTERCLOCKWISE)
_AS_STORED = 0.1  # the likelihood by which another turn must do better
_RETRY_SECONDS = 0.5


class RotationCorrector:
    """The first person who is found decides for the whole video."""

    def __init__(self, model: PoseModel) -> None:
        self._model = model
        self._turn: int | None = None
        self._next_try = -math.inf

    def turn(self, t: float, picture: Picture) -> Picture:
        if t >= self._next_try:
            likely = {turn: self._stands(_turned(picture, turn)) for turn in _TURNS}
            self._turn = max(_TURNS, key=lambda turn: likely[turn] + _AS_STORED * (turn is None))
            self._next_try = math.inf if likely[self._turn] else t + _RETRY_SECONDS
        return _turned(picture, self._turn)

    def _stands(self, picture: Picture) -> float:
        """How likely it is that an upright person is in the picture."""
        return next((likely for likely, axis in self._model.detect(picture) if is_upright(axis)), 0)


def _turned(picture: Picture, turn: int | None) -> Picture:
    return picture if turn is None else cv2.rotate(picture, turn)
