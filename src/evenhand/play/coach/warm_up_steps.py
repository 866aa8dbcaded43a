"""The warm-up: about a minute of easy movement."""

from collections.abc import Iterator

from evenhand.common import tr
from evenhand.health import STILL_SPEED, Segments
from evenhand.play.coach.demos import Demo
from evenhand.play.coach.step import CoachStep, PlayerView
from evenhand.player import Profile

_SECONDS = 15
_IDLE_SECONDS = 4


class _ExerciseStep(CoachStep):
    def __init__(self, title: str, instruction: str, act: str) -> None:
        super().__init__(title, instruction, Demo(act))
        self._idle, self._moved = 0.0, Segments()  # since the last real movement

    def watch(self, view: PlayerView) -> None:
        self.progress += view.elapsed / _SECONDS
        self._idle, self._moved = self._idle + view.elapsed, self._moved.plus(view.moved)
        if max(self._moved) > STILL_SPEED * max(self._idle, _IDLE_SECONDS):
            self._idle, self._moved = 0.0, Segments()
        self.correction = tr("Keep moving, gently.") if self._idle > _IDLE_SECONDS else None


def warm_up(profile: Profile) -> Iterator[CoachStep]:
    """The warm-up's steps, without any that would load a rested limb."""
    if profile.aim.counts("leg"):
        yield _ExerciseStep(tr("March"), tr("March on the spot, and swing your arms."), "march")
    if profile.aim.counts("arm"):
        yield _ExerciseStep(tr("Arm circles"), tr("Draw easy circles with both arms."), "arm_circles")
    yield _ExerciseStep(tr("Side bends"), tr("Bend slowly from side to side."), "side_bends")
    yield _ExerciseStep(tr("Twists"), tr("Turn slowly to the left and to the right."), "twists")
    if profile.aim.counts("leg") and not profile.calibration.seated:
        yield _ExerciseStep(tr("Half squats"), tr("Bend your knees a little, and stand up again."), "crouch")
