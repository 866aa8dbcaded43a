"""Watching a player try one motion, and saying what to correct."""

from evenhand.body._motions import CROUCH, OTHER_SIDE, POSTURES, Motion, title
from evenhand.coach._lessons import Lesson
from evenhand.coach._step import Sight, Step
from evenhand.health._balance import Segments

_TRY_SECONDS = 5  # A player gets this long before they are told anything, and between tips.
_A_TRY = 0.5  # metres of momentum
_ONE_SIDED = 3  # times the other side's
_OTHER_WAY = {"forward": "back", "back": "forward"}


class Try(Step):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.title, lesson.instruction, lesson.demo)
        self._lesson = lesson
        self._seconds, self._moved = 0.0, Segments()  # since the last correction

    def watch(self, sight: Sight) -> None:
        lesson, motions = self._lesson, sight.motions
        self._seconds, self._moved = self._seconds + sight.elapsed, self._moved.plus(sight.moved)
        if lesson.needs_legs and not sight.body.legs:
            self._say("I can't see your feet. Step back, or skip this one.", wait=0.5)
        elif lesson.motion in (*motions.begun, *motions.held):
            if lesson.crouching and CROUCH not in motions.held:
                self._say("Stay down while you punch.")
            else:
                self.progress = 1
        elif mistake := next(filter(None, map(self._mistake, motions.begun)), None):
            self._say(mistake)
        elif self._seconds >= _TRY_SECONDS:
            self._say(self._shortfall())

    def _say(self, correction: str, wait: float = _TRY_SECONDS) -> None:
        self.correction, self._seconds, self._moved = correction, _TRY_SECONDS - wait, Segments()

    def _mistake(self, made: Motion) -> str | None:
        """Postures come and go around every motion, so they are no mistake."""
        wanted = self._lesson.motion
        if made.side and wanted.side and made.limb == wanted.limb and made.side != wanted.side:
            return f"That was your {made.side} side. Now the {wanted.side}."
        if _OTHER_WAY.get(made.kind.partition("_")[2]) == wanted.kind.partition("_")[2]:
            same_family = (made in POSTURES) == (wanted in POSTURES)
            return f"The other way: to your {self.demo.side}." if same_family else None
        return None if made in POSTURES else f"I read that as: {title(made)}. {self._lesson.tip}"

    def _shortfall(self) -> str:
        motion = self._lesson.motion
        if motion.side is None:
            return self._lesson.tip
        own, other = (
            getattr(self._moved, f"{side}_{motion.limb}") for side in (motion.side, OTHER_SIDE[motion.side])
        )
        if other > max(_A_TRY, _ONE_SIDED * own):
            return f"Use your other {motion.limb}: the {motion.side}."
        return (
            f"Nearly. {self._lesson.tip}"
            if own > _A_TRY
            else "Your turn. Copy the figure as if it were your mirror image."
        )
