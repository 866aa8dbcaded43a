"""Calories, variability, repetition, postures and the stance, on bodies whose movement is known."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.body import Sample
from evenhand.health import AnalysisOptions, Effort, Segments, Tally, health_of, report_of, total_tally
from evenhand.health.assessment import variety_of
from tests.support.jitter import ten_right_punches
from tests.support.skeletons import (
    GUARDING,
    HANDS_UP,
    STANDING,
    animate,
    leaning,
    placed,
    punching,
    squatting,
)


def health(*moves, start=STANDING, weight=None, **view):
    return report_of(animate(start, *moves, rate=15, **view), AnalysisOptions(weight_kg=weight), []).health


def punches(*sides):
    return [
        move for side in sides for move in ((0.2, punching(GUARDING, side)), (0.3, GUARDING), (0.5, GUARDING))
    ]


@pytest.mark.parametrize(("jitter", "has_depth"), [(0.004, True), (0.015, False)])
@pytest.mark.slow
def test_jitter_does_not_flatter_a_one_sided_player(jitter, has_depth):
    report = report_of(ten_right_punches(jitter, has_depth=has_depth), AnalysisOptions(), [])
    assert report.bal < 0.15 < 0.8 < report.unfiltered_bal


@pytest.mark.parametrize(("pace", "met"), [(0, 1), (60, 7), (120, 8.5), (180, 10.8), (600, 10.8)])
def test_a_steady_pace_gives_the_compendiums_mets(pace, met):
    effort = Effort()
    for _ in range(600):
        effort.update(0.1, Segments(), pace / 600)
    assert effort.met == pytest.approx(met)


def test_calories_are_mets_by_weight_by_hours():
    light, heavy = (health(*punches("left", "right") * 3, start=GUARDING, weight=kg) for kg in (40, 80))
    assert heavy.kcal == pytest.approx(2 * light.kcal) == pytest.approx(heavy.met * 80 * heavy.seconds / 3600)
    assert sum(heavy.intensity_seconds.values()) == pytest.approx(heavy.seconds)
    assert heavy.met > 3
    assert not heavy.caveats
    resting = health()
    assert (resting.met, resting.intensity) == (pytest.approx(1), "light")
    assert resting.caveats == ["No weight was given, so calories assume 70 kg."]


def test_a_run_of_one_motion_is_warned_of_and_taking_turns_is_not():
    same, mixed = (
        health(*punches(*sides) * 4, start=GUARDING) for sides in (["left"] * 2, ["left", "right"])
    )
    assert same.warnings == ["Left punch: 8 times in a row."]
    assert (same.variety, mixed.variety, mixed.longest_run, mixed.warnings) == (1, pytest.approx(2), 1, [])
    assert same.variability < 0.2


def test_variability_worked_by_hand():
    # 1/2 for three repetitions, and 0 for six. Two are too few to count.
    tally = Tally(sizes={"a": [1, 2, 3], "b": [5] * 6, "c": [1, 9]})
    assert health_of(tally).variability == pytest.approx(1 / 6)


@given(st.lists(st.integers(1, 999), min_size=1, max_size=20))
def test_variety_is_at_most_the_number_of_motions(counts):
    assert 1 - 1e-9 <= variety_of(counts) <= len(counts) + 1e-9
    assert variety_of([counts[0]] * len(counts)) == pytest.approx(len(counts))


@pytest.mark.parametrize("view", ["depth", 0])
@pytest.mark.parametrize(
    ("pose", "posture"),
    [(leaning(28), "trunk_leaning"), (squatting(0.5), "deep_squat"), (HANDS_UP, "arm_overhead")],
)
def test_a_posture_counts_when_it_is_held_and_not_in_passing(pose, posture, view):
    held, passing = (health((0.5, pose), (stay, pose), (0.5, STANDING), view=view) for stay in (6, 1))
    assert held.postures_held == {posture: pytest.approx(6.5, abs=0.6)}
    assert (len(held.warnings), passing.warnings) == (1, [])


def test_a_posture_counts_when_it_is_repeated():
    squat = (0.5, squatting(0.5)), (0.4, squatting(0.5)), (0.5, STANDING), (0.6, STANDING)
    assert health(*squat * 11).postures_repeated == {"deep_squat": 2}
    assert health(*squat * 5).postures_repeated == {}


@pytest.mark.parametrize(("turn", "nearer"), [(40, "right_arm"), (-40, "left_arm")])
def test_in_an_angled_stance_the_nearer_arm_counts_for_less_with_a_warning(turn, nearer):
    out = placed(STANDING, "left", "right", elbow=(0.45, 1.4, 0), wrist=(0.7, 1.4, 0))
    samples = animate(STANDING, (0.5, out), (0.5, STANDING), view=0)
    report = report_of([Sample(s.t, replace(s.skeleton, turn=turn)) for s in samples], AnalysisOptions(), [])
    arms = report.momentum["left_arm"] + report.momentum["right_arm"]
    assert report.momentum[nearer] / arms == pytest.approx(1 / (1 + math.exp(0.16)), abs=0.01)
    assert report.health.caveats[0].startswith("Turned over 25°")


def test_tallies_add_up():
    one = Tally(seconds=10, met_seconds=20, kcal=1, motions={"jump": 2}, sizes={"a": [1.0]})
    both = health_of(total_tally([one, None, replace(one, met_seconds=60)]))
    assert (both.seconds, both.kcal, both.met, both.motions) == (20, 2, 4, {"jump": 4})
    assert one.sizes == {"a": [1.0]}
