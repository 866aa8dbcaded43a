"""A minute or so of easy movement."""

from collections.abc import Iterator

from evenhand.coach._demos import Demo
from evenhand.coach._step import Sight, Step
from evenhand.health._balance import Segments
from evenhand.health._measurement import STILL_SPEED
from evenhand.health._profile import Profile

_SECONDS = 15
_IDLE_SECONDS = 4


class _Exercise(Step):
    def __init__(self, title: str, instruction: str, act: str) -> None:
        super().__init__(title, instruction, Demo(act))
        self._idle, self._moved = 0.0, Segments()  # since the last real movement

    def watch(self, sight: Sight) -> None:
        self.progress += sight.elapsed / _SECONDS
        self._idle, self._moved = self._idle + sight.elapsed, self._moved.plus(sight.moved)
        if max(self._moved) > STILL_SPEED * max(self._idle, _IDLE_SECONDS):
            self._idle, self._moved = 0.0, Segments()
        self.correction = "Keep moving, gently." if self._idle > _IDLE_SECONDS else None


def warm_up(profile: Profile) -> Iterator[Step]:
    """Without what would load a rested limb."""
    if profile.aim.counts("leg"):
        yield _Exercise("March", "March on the spot, and swing your arms.", "march")
    if profile.aim.counts("arm"):
        yield _Exercise("Arm circles", "Draw easy circles with both arms.", "arm_circles")
    yield _Exercise("Side bends", "Bend slowly from side to side.", "side_bends")
    yield _Exercise("Twists", "Turn slowly to the left and to the right.", "twists")
    if profile.aim.counts("leg") and not profile.fit.seated:
        yield _Exercise("Half squats", "Bend your knees a little, and stand up again.", "crouch")
