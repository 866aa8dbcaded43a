"""What a player has told the game about themselves, and what calibration has found."""

from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from evenhand._errors import InputError
from evenhand.body._fit import Fit
from evenhand.body._motions import CROUCH, Motion, MotionSet
from evenhand.health._aim import Aim
from evenhand.health._energy import Intensity

LIGHTEST_KG, HEAVIEST_KG = 10, 350

Percent = Annotated[int, Field(ge=0, le=100)]


class Profile(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    weight_kg: Annotated[float, Field(ge=LIGHTEST_KG, le=HEAVIEST_KG)] | None = None
    motions: MotionSet = "basic"
    warm_up: bool = False
    rest_seconds: Annotated[int, Field(ge=0, le=1800)] = 0  # between games
    cap_minutes: Annotated[int, Field(ge=1, le=600)] | None = None  # of fighting, in one sitting
    keeps_skeletons: bool = False
    aim: Aim = Aim()
    jumps: bool = True
    effort: Intensity | None = None  # None leaves the pace to the player.
    win_percent: Percent = 50
    hints: bool = False
    instructed: bool = False  # The instructor has been followed, or skipped.
    fit: Fit = Fit()

    @property
    def can_jump(self) -> bool:
        return self.jumps and not self.fit.seated and self.aim.counts("leg")

    def allows(self, motion: Motion) -> bool:
        """Standing on a rested leg, as in a crouch or a kick with the other, does not rest it."""
        if motion.kind.startswith("jump"):
            return self.can_jump
        on_both_legs = not self.fit.seated and (motion == CROUCH or motion.limb == "leg")
        return not self.aim.rests(motion) and (self.aim.counts("leg") or not on_both_legs)


def with_choices(chosen: Profile, stored: Profile) -> Profile:
    """What a player sets. More motions or another posture are taught before the next game."""
    fit = replace(stored.fit, seated=chosen.fit.seated, mirrored=chosen.fit.mirrored)
    taught = fit.seated == stored.fit.seated and chosen.motions in ("basic", stored.motions)
    return chosen.model_copy(update={"fit": fit, "instructed": stored.instructed and taught})


def with_findings(found: Profile, stored: Profile) -> Profile:
    """What a course finds. The player may have changed the rest meanwhile, in another tab."""
    return stored.model_copy(update={"fit": found.fit, "instructed": found.instructed})


def recording_profile(motions: str, weight: float | None, *, seated: bool) -> Profile:
    if weight is not None and not LIGHTEST_KG <= weight <= HEAVIEST_KG:
        raise InputError(f"The weight must be from {LIGHTEST_KG} to {HEAVIEST_KG} kg, not {weight:g}.")
    try:
        return Profile.model_validate({"motions": motions, "weight_kg": weight, "fit": {"seated": seated}})
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{first['loc'][-1]}: {first['msg']}.") from None
