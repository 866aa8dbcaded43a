import csv
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import evenhand
from evenhand.body import ARMS, LEGS, MOTIONS, Joint, Skeleton
from evenhand.body.sources import RecordingFile, read_recording
from evenhand.health import THESIS_TABLE, MomentumMeter, Moved, Segments, fitness
from tests.support.project import shared

MOMENTA = st.builds(Segments, *[st.floats(0, 1e4)] * 4)
BODY = np.random.default_rng(0).uniform(-1, 1, (20, 3))


@pytest.mark.parametrize(
    ("momentum", "bal"),
    [((10, 5, 4, 4), 1 - 2 * 5 / 28), ((3, 0, 0, 7), 0), ((2, 2, 9, 9), 1), ((0, 0, 0, 0), 1)],
)
def test_bal_worked_by_hand(momentum, bal):
    assert evenhand.balance(*momentum) == pytest.approx(bal)


@given(MOMENTA.filter(any))
def test_bal_is_the_published_formula_and_favours_no_side(momentum):
    expected_momentum = 2 * (max(momentum[:2]) + max(momentum[2:]))
    bal = evenhand.balance(*momentum)
    assert bal == pytest.approx(1 - 2 * sum(momentum.gaps()) / expected_momentum, abs=1e-9)
    assert 0 <= bal == evenhand.balance(*momentum.mirrored()) <= 1


@pytest.mark.parametrize("wrong", [-1, math.nan, math.inf])
def test_an_impossible_momentum_is_named(wrong):
    with pytest.raises(evenhand.InputError, match="right_leg"):
        evenhand.balance(1, 1, wrong, 1)


def test_fitness_worked_by_hand():
    # The gaps are 0, 6, 0, 0. So dec is 6 − 11 = −5, 6 − 1 = 5 and 6 − 8 = −2.
    table = {"right": Segments(5, 0, 0, 0), "left": Segments(0, 5, 0, 0), "crouch": Segments(1, 1, 1, 1)}
    assert fitness(Segments(8, 2, 3, 3), table) == pytest.approx({"right": 0, "left": 1, "crouch": 0.3})
    del table["crouch"]
    assert fitness(Segments(2, 2, 3, 3), table) == {"right": 0.5, "left": 0.5}


def test_every_motion_has_a_row_and_the_sides_mirror_each_other():
    assert set(THESIS_TABLE) == set(MOTIONS)
    for kind in ("punch", "kick"):
        assert THESIS_TABLE[f"{kind}_left"] == THESIS_TABLE[f"{kind}_right"].mirrored()


def measure(skeletons):
    meter, total = MomentumMeter(), Moved()
    for skeleton in skeletons:
        total = total.plus(meter.update(skeleton))
    return total


def moving(joints, path, rate=30, hidden=()):
    """The joints follow `path`, a distance along x for each picture."""
    seen = np.ones(20, bool)
    seen[list(hidden)] = False
    for index, distance in enumerate(path):
        points = BODY.copy()
        points[joints, 0] += distance
        yield Skeleton(index / rate, points, seen, has_depth=True)


@pytest.mark.parametrize("rate", [15, 30, 60])
def test_a_limb_that_moves_half_a_metre_adds_that_for_each_joint(rate):
    path = np.interp(np.arange(2 * rate) / rate, (0, 1), (0, 0.5))
    moved = measure(moving(ARMS["left"], path, rate))
    assert moved.unfiltered == pytest.approx((0, 4 * 0.5, 0, 0))
    # The dead band takes 2 cm from each joint, and its settling up to 2 mm more.
    assert moved.filtered == pytest.approx((0, 4 * 0.479, 0, 0), abs=4 * 0.001)


def test_moving_the_whole_body_moves_no_limb():
    assert measure(moving(slice(None), np.linspace(0, 2, 30))).filtered == (0, 0, 0, 0)


def test_jitter_counts_only_unfiltered():
    moved = measure(moving(LEGS["right"], np.random.default_rng(1).normal(0, 0.005, 1800)))
    assert moved.unfiltered.right_leg > 30
    assert moved.filtered.right_leg < 0.05


def test_nothing_is_counted_across_lost_tracking():
    before, after = moving(ARMS["right"], [0, 1])
    assert measure([before, None, after]) == Moved()
    assert measure(moving(ARMS["right"], [0, 1], rate=1)) == Moved()


def test_a_joint_counts_only_while_its_twin_is_seen_too():
    moved = measure(moving(ARMS["right"], [0, 1], hidden=[Joint.HAND_LEFT]))
    assert moved.unfiltered == pytest.approx((3, 0, 0, 0))


def test_unfiltered_momentum_of_recorded_punches_is_the_reference_figure():
    def rows(name):
        with shared(f"motion/{name}").open() as file:
            wanted = ("precog", "punch", "right")
            return [
                row for row in csv.DictReader(file) if (row["source"], row["label"], row["side"]) == wanted
            ]

    measured = []
    for row in rows("index.csv"):
        samples = read_recording(RecordingFile(shared(f"motion/{row['file']}")))
        during = [
            each for each in samples if float(row["start"]) - 1e-3 <= each.t <= float(row["end"]) + 1e-3
        ]
        measured.append(measure(each.skeleton for each in during).unfiltered)
    (reference,) = rows("momentum.csv")
    expected = [float(reference[f"{limb}_mean"]) for limb in Segments._fields]
    assert np.mean(measured, axis=0) == pytest.approx(expected, rel=0.02)
