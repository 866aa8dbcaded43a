"""A player's profile."""

from functools import partial

from evenhand.body import Calibration
from evenhand.player import Profile, with_choices, with_findings
from evenhand.store import Store


def test_settings_and_calibration_do_not_overwrite_each_other():
    found = Profile(instructed=True, calibration=Calibration(lean_left=12))
    Store().change_profile("A", partial(with_choices, Profile(weight_kg=50)))
    Store().change_profile("A", partial(with_findings, found))
    Store().change_profile(
        "A", partial(with_choices, Profile(weight_kg=51, calibration=Calibration(mirrored=True)))
    )
    assert Store().profile("a") == Profile(
        weight_kg=51, instructed=True, calibration=Calibration(mirrored=True, lean_left=12)
    )
    Store().change_profile("A", partial(with_choices, Profile(motions="full")))
    assert not Store().profile("A").instructed
