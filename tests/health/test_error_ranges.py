"""Saying how sure a figure is. Each uncertainty here is tiny or huge, so that no calibration matters."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.controller import neglected
from evenhand.health import (
    Aim,
    Segments,
    load_motion_table,
    recommend,
    sides,
)
from tests.support.uncertainty import RIGHT_HEAVY, SURE, UNSURE, measured


def test_a_side_is_named_only_beyond_the_range():
    assert measured(RIGHT_HEAVY, SURE).weaker_limbs == ["left_arm"]
    assert sides(measured(RIGHT_HEAVY, SURE)) == [
        "The left arm moved less.",
        "Neither leg clearly moved less.",
    ]
    assert measured(RIGHT_HEAVY.mirrored(), SURE).weaker_limbs == ["right_arm"]
    assert measured(RIGHT_HEAVY, UNSURE).weaker_limbs == []


def test_the_aim_weighs_what_is_named():
    measurement = measured(RIGHT_HEAVY, SURE)
    assert measurement.against(Aim(40)).weaker_limbs == ["right_leg"]
    assert measurement.against(Aim(rested=("left_arm",))).weaker_limbs == []
    assert measured(Segments(9, 3, 0, 0), SURE).against(Aim(rested=("left_arm",))).bal is None


@pytest.mark.parametrize(
    ("momentum", "seconds", "has_bal"),
    [
        (Segments(0.03, 0.005, 0, 0), 2, False),
        (Segments(2.2, 1.5, 1.8, 2), 60, False),  # a minute of a sensor's noise
        (Segments(2.2, 0.2, 0.1, 0.1), 3, True),  # one punch
        (Segments(6.5, 1.5, 1.8, 2), 60, True),  # two punches in that minute
    ],
)
def test_too_little_movement_has_no_bal(momentum, seconds, has_bal):
    measurement = measured(momentum, SURE, seconds)
    assert (measurement.bal is not None) == (measurement.bal_range is not None) == has_bal
    assert measurement.weaker_limbs == ["left_arm"] * has_bal


def test_a_long_rest_does_not_hide_a_round():
    resting = measured(Segments(90, 80, 85, 88), SURE, seconds=3600)
    assert resting.bal is None
    assert neglected(resting, Aim()) is None
    assert resting.plus(measured(RIGHT_HEAVY, SURE)).bal is not None


@given(st.builds(Segments, *[st.floats(0, 300)] * 4), st.integers(20, 80))
def test_exact_momenta_are_steered_by_as_they_are(momentum, left_percent):
    assert Aim(left_percent).levelled(momentum, Segments()) == momentum


@pytest.mark.parametrize("table", ["thesis", "measured"])
def test_a_hint_names_only_a_limb_that_is_surely_behind(table):
    table, momentum = load_motion_table(table), Segments(60, 40, 24, 20)
    assert recommend(momentum, table, Aim(), UNSURE) is None
    assert recommend(momentum, table, Aim(), Segments(500, 500, 1e-4, 1e-4)).name == "kick_left"
    assert recommend(momentum, table, Aim(), SURE) == recommend(momentum, table, Aim())


def test_the_controller_advises_only_beyond_the_range():
    assert neglected(measured(RIGHT_HEAVY, SURE), Aim()) == "Use your left arm more."
    assert neglected(measured(RIGHT_HEAVY, UNSURE), Aim()) is None
