"""A player's settings, and what calibration has measured."""

from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from evenhand.body import CROUCH, Calibration, Motion, MotionSet
from evenhand.health import HEAVIEST_KG, LIGHTEST_KG, Aim, Assessor, Intensity

Percent = Annotated[int, Field(ge=0, le=100)]


class Profile(BaseModel):
    model_config = ConfigDict(
        frozen=True, allow_inf_nan=False, validate_by_name=True, serialize_by_alias=True
    )

    weight_kg: Annotated[float, Field(ge=LIGHTEST_KG, le=HEAVIEST_KG)] | None = None
    motions: MotionSet = "basic"
    warm_up: bool = False
    rest_seconds: Annotated[int, Field(ge=0, le=1800)] = 0  # between games
    cap_minutes: Annotated[int, Field(ge=1, le=600)] | None = None  # of fighting, in one session
    keeps_skeletons: bool = False
    aim: Aim = Aim()
    jumps: bool = True
    effort: Intensity | None = None  # None leaves the pace to the player.
    win_percent: Percent = 50
    hints: bool = False
    weekly_days: Annotated[int, Field(ge=1, le=6)] = 3  # the goal. A day of rest is always left.
    instructed: bool = False  # The instructor has been followed, or skipped.
    calibration: Annotated[Calibration, Field(alias="fit")] = Calibration()  # "fit" in stored profiles

    @property
    def can_jump(self) -> bool:
        return self.jumps and not self.calibration.seated and self.aim.counts("leg")

    def new_assessor(self) -> Assessor:
        return Assessor(self.weight_kg, seated=self.calibration.seated)

    def allows(self, motion: Motion) -> bool:
        """Whether the player may be asked for the motion. A crouch or a standing kick loads both legs."""
        if motion.kind.startswith("jump"):
            return self.can_jump
        on_both_legs = not self.calibration.seated and (motion == CROUCH or motion.limb == "leg")
        return not self.aim.rests(motion) and (self.aim.counts("leg") or not on_both_legs)


def with_choices(chosen: Profile, stored: Profile) -> Profile:
    """Merge in the player's settings. After a change of posture, or to more motions, lessons run again."""
    calibration = replace(
        stored.calibration, seated=chosen.calibration.seated, mirrored=chosen.calibration.mirrored
    )
    taught = calibration.seated == stored.calibration.seated and chosen.motions in ("basic", stored.motions)
    return chosen.model_copy(update={"calibration": calibration, "instructed": stored.instructed and taught})


def with_findings(found: Profile, stored: Profile) -> Profile:
    """Merge in what a course found. The player may have changed other settings meanwhile, in another tab."""
    return stored.model_copy(update={"calibration": found.calibration, "instructed": found.instructed})
