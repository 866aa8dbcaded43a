"""Watching a player try one motion, and saying what to correct."""

from evenhand.body import CROUCH, LIMB_WORDS, OTHER_SIDE, POSTURES, SIDE_WORDS, Motion, title
from evenhand.common import tr
from evenhand.health import Segments
from evenhand.play.coach.lessons import Lesson
from evenhand.play.coach.step import CoachStep, PlayerView

_TRY_SECONDS = 5  # A player gets this long before they are told anything, and between tips.
_MIN_ATTEMPT = 0.5  # metres of momentum
_ONE_SIDED = 3  # times the other side's
_OTHER_WAY = {"forward": "back", "back": "forward"}


class LessonStep(CoachStep):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson.title, lesson.instruction, lesson.demo)
        self._lesson = lesson
        self._seconds, self._moved = 0.0, Segments()  # since the last correction

    def watch(self, view: PlayerView) -> None:
        lesson, motions = self._lesson, view.motions
        self._seconds, self._moved = self._seconds + view.elapsed, self._moved.plus(view.moved)
        if lesson.motion.limb == "leg" and not view.body.legs:
            self._say(tr("I can't see your feet. Step back, or skip this one."), wait=0.5)
        elif lesson.motion in (*motions.begun, *motions.held):
            if lesson.crouching and CROUCH not in motions.held:
                self._say(tr("Stay down while you punch."))
            else:
                self.progress = 1
        elif mistake := next(filter(None, map(self._mistake, motions.begun)), None):
            self._say(mistake)
        elif self._seconds >= _TRY_SECONDS:
            self._say(self._advice())

    def _say(self, correction: str, wait: float = _TRY_SECONDS) -> None:
        self.correction, self._seconds, self._moved = correction, _TRY_SECONDS - wait, Segments()

    def _mistake(self, made: Motion) -> str | None:
        """The correction for a wrong motion. Postures occur around every motion, so they are no mistake."""
        wanted = self._lesson.motion
        if made.side and wanted.side and made.limb == wanted.limb and made.side != wanted.side:
            return tr("That was your {made} side. Now the {wanted}.").format(
                made=SIDE_WORDS[made.side], wanted=SIDE_WORDS[wanted.side]
            )
        if _OTHER_WAY.get(made.kind.partition("_")[2]) == wanted.kind.partition("_")[2]:
            same_family = (made in POSTURES) == (wanted in POSTURES)
            other_way = tr("The other way: to your {side}.", side=SIDE_WORDS[self.demo.side])
            return other_way if same_family else None
        misread = tr("I read that as: {motion}. {tip}", motion=title(made), tip=self._lesson.tip)
        return None if made in POSTURES else misread

    def _advice(self) -> str:
        motion = self._lesson.motion
        if motion.side is None:
            return self._lesson.tip
        own, other = (
            getattr(self._moved, f"{side}_{motion.limb}") for side in (motion.side, OTHER_SIDE[motion.side])
        )
        if other > max(_MIN_ATTEMPT, _ONE_SIDED * own):
            return tr("Use the other side: your {limb}.", limb=LIMB_WORDS[f"{motion.side}_{motion.limb}"])
        if own > _MIN_ATTEMPT:
            return tr("Nearly. {tip}", tip=self._lesson.tip)
        return tr("Your turn. Copy the figure as if it were your mirror image.")
