"""The warm-up and the cool-down: easy movement, for a set time."""

from collections.abc import Iterator
from typing import NamedTuple

from evenhand.body import LIMB_WORDS, SIDES
from evenhand.common import tr
from evenhand.health import STILL_SPEED, Segments
from evenhand.play.coach.demos import Demo
from evenhand.play.coach.step import CoachStep, PlayerView
from evenhand.player import Profile

_STEP_SECONDS = 15
_SHORTEST_SECONDS = 10
_IDLE_SECONDS = 4


class _Exercise(NamedTuple):
    title: str
    instruction: str
    demo: Demo


class _TimedStep(CoachStep):
    def __init__(self, exercise: _Exercise, seconds: float) -> None:
        super().__init__(*exercise)
        self._seconds = seconds

    def watch(self, view: PlayerView) -> None:
        self.progress += view.elapsed / self._seconds


class _MovingStep(_TimedStep):
    """It reminds a player who has stopped."""

    _idle, _moved = 0.0, Segments()  # since the last real movement

    def watch(self, view: PlayerView) -> None:
        super().watch(view)
        self._idle, self._moved = self._idle + view.elapsed, self._moved.plus(view.moved)
        if max(self._moved) > STILL_SPEED * max(self._idle, _IDLE_SECONDS):
            self._idle, self._moved = 0.0, Segments()
        self.correction = tr("Keep moving, gently.") if self._idle > _IDLE_SECONDS else None


_SIDE_BENDS = _Exercise(tr("Side bends"), tr("Bend slowly from side to side."), Demo("side_bends"))
_TWISTS = _Exercise(tr("Twists"), tr("Turn slowly to the left and to the right."), Demo("twists"))


def warm_up(profile: Profile, seconds: float | None = None) -> list[CoachStep]:
    """Without any step that would load a rested limb. Given `seconds`, all steps share them."""
    return _timed(_MovingStep, list(_warm_up_exercises(profile)), seconds)


def cool_down(profile: Profile, seconds: float | None = None) -> list[CoachStep]:
    """As `warm_up`. Both sides are always stretched alike, unless one of them rests."""
    return _timed(_TimedStep, list(_cool_down_exercises(profile)), seconds)


def _timed(kind: type[_TimedStep], exercises: list[_Exercise], seconds: float | None) -> list[CoachStep]:
    if seconds is None:
        return [kind(exercise, _STEP_SECONDS) for exercise in exercises]
    fitting = exercises[: max(int(seconds // _SHORTEST_SECONDS), 1)]
    return [kind(exercise, seconds / len(fitting)) for exercise in fitting]


def _warm_up_exercises(profile: Profile) -> Iterator[_Exercise]:
    if profile.aim.counts("leg"):
        yield _Exercise(tr("March"), tr("March on the spot, and swing your arms."), Demo("march"))
    if profile.aim.counts("arm"):
        yield _Exercise(tr("Arm circles"), tr("Draw easy circles with both arms."), Demo("arm_circles"))
    yield from (_SIDE_BENDS, _TWISTS)
    if profile.aim.counts("leg") and not profile.calibration.seated:
        yield _Exercise(
            tr("Half squats"), tr("Bend your knees a little, and stand up again."), Demo("crouch")
        )


def _cool_down_exercises(profile: Profile) -> Iterator[_Exercise]:
    if profile.aim.counts("arm"):
        breathing = tr("Breathe in as your arms rise, and out as they sink.")
        yield _Exercise(tr("Breathe"), breathing, Demo("breathing"))
    for side in SIDES:
        if (limb := f"{side}_arm") not in profile.aim.rested:
            stretch = tr("Bring your {arm} gently across your chest, and hold it.", arm=LIMB_WORDS[limb])
            yield _Exercise(tr("Shoulder stretch"), stretch, Demo("arm_across", side))
    yield from (_SIDE_BENDS, _TWISTS)
    yield _Exercise(tr("Settle"), tr("Let your arms hang, and breathe slowly."), Demo("still"))
