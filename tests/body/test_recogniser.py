from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evenhand.body import (
    CROUCH,
    GUARD,
    LOST_SECONDS,
    OTHER_SIDE,
    SIDES,
    STEP_BACK,
    STEP_FORWARD,
    Latch,
    Motion,
    Recent,
    Sample,
    blend,
)
from evenhand.body.recognition.postures import SIGNAL_SECONDS
from tests.support.skeletons import (
    GUARDING,
    HANDS_UP,
    STANDING,
    animate,
    kicking,
    leaning,
    mirrored,
    motions_begun,
    placed,
    punching,
    recognitions,
    side_kicking,
    squatting,
)

views = pytest.mark.parametrize("view", ["depth", 0, 35])
sides = pytest.mark.parametrize("side", SIDES)
legs_or_not = pytest.mark.parametrize("legs", [True, False], ids=["whole body", "no legs"])


def there_and_back(home, pose, seconds, hold):
    return (seconds, pose), (hold, pose), (seconds, home)


def punch(side, home=GUARDING, hold=0.1):
    return there_and_back(home, punching(home, side), 0.2, hold)


def kick(pose):
    return there_and_back(STANDING, pose, 0.35, 0.1)


JUMP = (
    (0.25, squatting(0.15)),
    (0.3, STANDING + np.array([0, 0.28, 0])),
    (0.3, squatting(0.1)),
    (0.2, STANDING),
)
SQUAT = there_and_back(STANDING, squatting(0.4), 0.5, 0.6)


@views
@pytest.mark.parametrize("pose", [STANDING, GUARDING], ids=["hanging", "guard"])
def test_standing_still_is_no_move(view, pose):
    assert motions_begun(animate(pose, (3, pose), view=view)) == []


@views
@sides
@legs_or_not
@pytest.mark.parametrize("home", [STANDING, GUARDING], ids=["hanging", "guard"])
def test_a_punch(view, side, legs, home):
    assert motions_begun(animate(home, *punch(side, home), view=view, legs=legs)) == [f"punch_{side}"]


@views
def test_a_punch_fires_on_its_way_out_and_once_however_long_it_is_held(view):
    samples = animate(GUARDING, *punch("left", hold=3), view=view)
    fired = [
        s.t for s, r in zip(samples, recognitions(samples), strict=True) if Motion("punch", "left") in r.begun
    ]
    assert len(fired) == 1
    assert 1.05 < fired[0] < 1.25


@pytest.mark.parametrize("view", ["depth", 0, 35, -80])
def test_four_punches_a_second_are_told_apart(view):
    order = ["left", "right"] * 4
    moves = [
        move for side in order for move in ((0.2, punching(GUARDING, side)), (0.05, punching(GUARDING, side)))
    ]
    assert motions_begun(animate(GUARDING, *moves, (0.2, GUARDING), view=view)) == [
        f"punch_{side}" for side in order
    ]


@views
def test_a_double_jab_is_two_punches(view):
    assert motions_begun(animate(GUARDING, *punch("left"), *punch("left"), view=view)) == ["punch_left"] * 2


@views
@sides
@pytest.mark.parametrize("pose", [kicking, side_kicking])
def test_a_kick(view, side, pose):
    assert motions_begun(animate(STANDING, *kick(pose(side)), view=view)) == [f"kick_{side}"]


def test_legs_out_of_the_picture_never_kick():
    assert motions_begun(animate(STANDING, *kick(kicking("left")), view=0, legs=False)) == []


@views
def test_a_step_on_the_spot_is_no_kick(view):
    lifted = placed(STANDING, "left", knee=(0.12, 0.57, -0.23), ankle=(0.13, 0.2, -0.03))
    assert motions_begun(animate(STANDING, *kick(lifted), view=view)) == []


@views
@legs_or_not
def test_a_jump_with_its_dips_is_only_a_jump(view, legs):
    assert motions_begun(animate(STANDING, *JUMP, view=view, legs=legs)) == ["jump"]


@views
@legs_or_not
def test_a_crouch_is_held_until_the_person_stands(view, legs):
    samples = animate(STANDING, *there_and_back(STANDING, squatting(0.4), 0.5, 3), view=view, legs=legs)
    held = [s.t for s, r in zip(samples, recognitions(samples), strict=True) if CROUCH in r.held]
    assert motions_begun(samples) == ["crouch"]
    assert 1.2 < held[0] < 1.6
    assert 4.5 < held[-1] < 5


@views
def test_a_guard_is_held_while_both_fists_are_up(view):
    samples = animate(STANDING, *there_and_back(STANDING, GUARDING, 0.3, 2), view=view)
    held = [s.t for s, r in zip(samples, recognitions(samples), strict=True) if GUARD in r.held]
    assert motions_begun(samples, but=None) == ["guard"]
    assert 1.1 < held[0] < 1.45
    assert 3.3 < held[-1] < 3.6


@views
def test_one_fist_up_is_no_guard(view):
    one = placed(STANDING, "left", elbow=(0.2, 1.17, -0.13), wrist=(0.11, 1.39, -0.22))
    assert motions_begun(animate(STANDING, (0.4, one), view=view), but=None) == []


@views
@legs_or_not
@pytest.mark.parametrize(("degrees", "step"), [(18, STEP_FORWARD), (-18, STEP_BACK)])
def test_a_lean_steps_for_as_long_as_it_lasts(view, legs, degrees, step):
    samples = animate(STANDING, *there_and_back(STANDING, leaning(degrees), 0.3, 4), view=view, legs=legs)
    held = [s.t for s, r in zip(samples, recognitions(samples), strict=True) if step in r.held]
    assert motions_begun(samples) == [step.name]
    assert held[0] < 1.5
    assert 5.3 < held[-1] < 5.7


def test_a_lean_toward_a_depth_sensor_steps_forward():
    assert motions_begun(animate(STANDING, (0.4, leaning(-25, toward=2)))) == ["step_forward"]


def test_neither_a_sway_nor_a_bow_seen_at_an_angle_is_a_step():
    assert motions_begun(animate(STANDING, (0.4, leaning(7)), (1, leaning(-7)), view=0)) == []
    assert motions_begun(animate(STANDING, (0.4, leaning(-22, toward=2)), view=40)) == []


def test_a_tilted_camera_moves_upright():
    assert motions_begun(animate(leaning(8), (0.4, leaning(14)), view=0)) == []
    assert motions_begun(animate(leaning(8), (0.4, leaning(-8)), view=0)) == ["step_back"]


@views
@legs_or_not
def test_hands_overhead_signal_once_and_punch_nobody(view, legs):
    samples = animate(STANDING, (0.3, GUARDING), (0.4, HANDS_UP), (2, HANDS_UP), view=view, legs=legs)
    results = recognitions(samples)
    [given_at] = [index for index, result in enumerate(results) if result.signal]
    progress = [result.signal_progress for result in results[: given_at + 1]]
    assert samples[given_at].t == pytest.approx(1.6 + SIGNAL_SECONDS, abs=0.1)
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    assert motions_begun(samples) == []


def test_hands_overhead_for_a_moment_are_no_signal():
    results = recognitions(animate(GUARDING, *there_and_back(GUARDING, HANDS_UP, 0.3, 0.2)))
    assert max(result.signal_progress for result in results) > 0
    assert not any(result.signal for result in results)


@pytest.mark.parametrize("view", ["depth", 20])
@pytest.mark.parametrize(("rate", "uneven"), [(5, 0), (10, 0.3), (15, 0), (24, 0.8), (60, 0), (60, 0.8)])
def test_any_rate_gives_the_same_motions(view, rate, uneven):
    rest = 0.8, STANDING
    moves = *punch("right", STANDING, hold=0.15), rest, *kick(kicking("left")), rest, *SQUAT, rest, *JUMP
    samples = animate(STANDING, *moves, view=view, rate=rate, uneven=uneven)
    assert motions_begun(samples) == ["punch_right", "kick_left", "crouch", "jump"]


def test_a_posture_outlasts_a_blink_of_the_tracker_but_not_an_absence():
    samples = animate(GUARDING)
    gone = [Sample(samples[-1].t + wait, None) for wait in (0.1, LOST_SECONDS + 0.1)]
    assert [result.held for result in recognitions(samples + gone)[-2:]] == [{GUARD}, set()]


def test_coming_back_in_another_pose_is_no_move():
    back = animate(punching(STANDING, "left") + np.array([0.5, 0.3, 0]))
    later = [Sample(s.t + 3, replace(s.skeleton, t=s.t + 3)) for s in back]
    assert motions_begun(animate(STANDING) + later) == []


@views
def test_a_skeleton_collapsed_to_a_point_is_no_move(view):
    samples = animate(STANDING, view=view)
    assert motions_begun([Sample(s.t, replace(s.skeleton, points=np.ones((20, 3)))) for s in samples]) == []


POSES = [STANDING, GUARDING, HANDS_UP, squatting(0.4), leaning(20), STANDING + np.array([0, 0.3, 0])]
POSES += [pose for side in SIDES for pose in (punching(GUARDING, side), kicking(side), side_kicking(side))]


@st.composite
def performances(draw):
    moves = st.lists(
        st.tuples(st.floats(0.15, 0.5), st.sampled_from(range(len(POSES)))), min_size=3, max_size=6
    )
    return animate(
        STANDING,
        *[(seconds, POSES[index]) for seconds, index in draw(moves)],
        view=draw(st.sampled_from(["depth", 0, 30, -70])),
        rate=draw(st.integers(5, 40)),
        uneven=0.5,
        seed=draw(st.integers(0, 1000)),
    )


@settings(max_examples=20)
@given(performances())
def test_a_mirrored_person_makes_the_mirrored_moves_at_the_same_moments(samples):
    def moves(samples, swap):
        return [
            {
                (motion.kind, swap.get(motion.side, motion.side))
                for motion in result.begun
                if "step" not in motion.kind
            }
            for result in recognitions(samples)
        ]

    assert moves(mirrored(samples), OTHER_SIDE) == moves(samples, {})


@settings(max_examples=20)
@given(performances(), st.floats(0.2, 0.9))
def test_what_comes_later_changes_nothing_earlier(samples, share):
    cut = int(share * len(samples))
    other_future = samples[:cut] + mirrored(samples[cut:])
    assert recognitions(other_future)[:cut] == recognitions(samples)[:cut]


def test_recent_forgets_old_values():
    recent = Recent(1)
    for t, value in [(0, -9), (1, 1), (1.5, 2), (2, 4)]:
        recent.add(t, value)
    assert (recent.rise(), recent.speed(0.5), recent.quantile(0.5)) == (3, 4, 2)


def test_a_latch_waits_both_ways():
    latch = Latch(on_after=2, off_after=1)
    inputs = [(True, True)] * 3 + [(False, True)] + [(False, False)] * 2
    assert [latch.update(t, *given) for t, given in enumerate(inputs)] == [
        False,
        False,
        True,
        True,
        True,
        False,
    ]


def test_two_short_blends_make_one_long():
    assert 1 - (1 - blend(0.1, 0.5)) ** 2 == pytest.approx(blend(0.2, 0.5))
