"""What a MAP does: gates, steps, sequences, priority, variables, swaps and the pointer."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand import Fight, load_character
from evenhand.body import Sample
from evenhand.controller import Controller, webcam_notes
from evenhand.controller.key_state import DWELL
from evenhand.controller.maps import MoveBy, MoveTo, find_map
from evenhand.controller.real_time_loop import run_at_once
from evenhand.engine import Action, Key, arrays_of
from tests.support.maps import (
    LEFT,
    LEFT_OUT,
    LEFT_UP,
    RIGHT,
    RIGHT_OUT,
    RIGHT_UP,
    build_map,
    hold_poses,
    keys,
    outputs_of,
    paired,
    presses,
    rule,
)
from tests.support.skeletons import HANDS_UP, STANDING, animate, kicking, leaning, placed, punching, squatting

OUT = "hand_right > 0.4 right of shoulder_right"


def near(*found):
    """To within a picture."""
    return [(key, pytest.approx(down, abs=0.04), pytest.approx(up, abs=0.04)) for key, down, up in found]


def test_a_tap_fires_once_and_a_hold_lasts_as_long_as_the_motion():
    plan = build_map([rule(RIGHT, ["hold Up", "tap z"])], tap=0.2)
    assert presses(plan, hold_poses((RIGHT_UP, 1))) == near(("Up", 1, 2), ("z", 1, 1.2))


def test_a_loop_repeats_with_gaps_that_a_game_sees():
    found = presses(build_map([rule(RIGHT, "tap Z", loop=True)]), hold_poses((RIGHT_UP, 1), rate=120))
    times = [t for _, *pair in found for t in pair]
    assert 12 <= len(found) <= 14
    assert min(np.diff(times)) > 1 / 60


def test_a_pressed_key_stays_until_it_is_released():
    plan = build_map([rule(RIGHT, "press Shift"), rule(LEFT, "release lshiftkey")])
    assert presses(plan, hold_poses((RIGHT_UP, 0.2), (STANDING, 1), (LEFT_UP, 0.2))) == near(
        ("Shift", 1, 2.2)
    )


def test_the_first_rule_of_a_group_wins_and_groups_run_side_by_side():
    plan = build_map([rule(LEFT, "hold A"), rule(RIGHT, "hold B")], [rule(RIGHT, "hold C")])
    found = presses(plan, hold_poses((RIGHT_UP, 0.5), (HANDS_UP, 0.5), (RIGHT_UP, 0.5)))
    assert found == near(("B", 1, 1.5), ("C", 1, 2.5), ("A", 1.5, 2), ("B", 2, 2.5))


def test_a_key_that_passes_from_one_rule_to_another_stays_down():
    plan = build_map([rule(RIGHT, "hold Up"), rule(OUT, "hold Up")], [rule(OUT, "hold Up")])
    assert presses(plan, hold_poses((RIGHT_UP, 0.5), (RIGHT_OUT, 0.5))) == near(("Up", 1, 2))


@pytest.mark.parametrize("how", ["hold", "press"])
def test_a_closed_gate_releases_its_groups_keys(how):
    plan = build_map({"when": "hand_left < 0 above head", "rule": [rule(RIGHT, f"{how} A")]})
    assert presses(plan, hold_poses((RIGHT_UP, 0.5), (HANDS_UP, 1))) == near(("A", 1, 1.5))


def test_a_sequence_that_closes_its_own_gate_runs_to_its_end():
    do = ["set busy to 1", "wait 1", "press A", "tap B", "set busy to 0"]
    plan = build_map({"when": "variable busy = 0", "rule": [rule(RIGHT, do)]}, variables={"busy": 0})
    assert presses(plan, hold_poses((RIGHT_UP, 0.2), (STANDING, 2))) == near(("A", 2, 2.05), ("B", 2, 2.05))


@pytest.mark.parametrize(("held", "pause", "fires"), [(0.2, 0.3, True), (3, 0.45, True), (0.2, 0.6, False)])
def test_a_step_must_follow_within_its_time(held, pause, fires):
    plan = build_map([rule([RIGHT, "within 0.5", OUT], "tap A")])
    assert keys(plan, hold_poses((RIGHT_UP, held), (STANDING, pause), (RIGHT_OUT, 1))) == ["A"] * fires


def test_steps_count_in_their_order_and_only_once():
    plan = build_map([rule([RIGHT, "within 2", OUT], "tap A")])
    assert keys(plan, hold_poses((RIGHT_OUT, 0.2), (RIGHT_UP, 0.2))) == []
    assert keys(plan, hold_poses((RIGHT_UP, 0.2), (RIGHT_OUT, 0.2), (STANDING, 0.2), (RIGHT_OUT, 0.2))) == [
        "A"
    ]


@pytest.mark.parametrize(("renew", "expected"), [(True, ["A"]), (False, ["A", "B"])])
def test_a_finished_motion_can_cancel_the_others_in_its_group(renew, expected):
    plan = build_map(
        [rule([RIGHT, "within 1", OUT], "tap A"), rule([RIGHT, "within 1", LEFT], "tap B")], renew=renew
    )
    assert keys(plan, hold_poses((RIGHT_UP, 0.2), (RIGHT_OUT, 0.2), (LEFT_UP, 0.2))) == expected


def test_a_priority_sequence_stops_the_others_and_nothing_interrupts_it():
    plan = build_map(
        [rule(RIGHT, ["press A", "wait 5", "tap B"])],
        [rule([], "hold C")],
        [rule(LEFT, ["hold D", "wait 1", "tap E"], priority=True)],
        [rule(OUT, "tap F")],
    )
    found = presses(plan, hold_poses((RIGHT_UP, 0.5), (LEFT_UP, 0.2), (RIGHT_OUT, 0.3), (STANDING, 5)))
    assert found == near(("C", 0, 1.5), ("A", 1, 1.5), ("D", 1.5, 2.57), ("E", 2.5, 2.55), ("C", 2.57, 8))


def test_variables_count_and_gate():
    plan = build_map(
        [rule(RIGHT, "add 2 to my count")],
        [rule("variable my count > 3", ["tap A", "add -4 to my count"])],
        variables={"my count": 0},
    )
    assert presses(plan, hold_poses(*[(RIGHT_UP, 0.2), (STANDING, 0.2)] * 5)) == near(
        ("A", 1.45, 1.5), ("A", 2.25, 2.3)
    )


@pytest.mark.parametrize("swap", [["swap Left and Right"], ["send Left for Right", "send Right for Left"]])
def test_keys_swap_on_the_fly_and_one_that_is_down_is_still_released(swap):
    plan = build_map([rule(RIGHT, "hold Right")], [rule(LEFT, swap)])
    found = presses(plan, hold_poses((RIGHT_UP, 0.2), (HANDS_UP, 0.2), (STANDING, 0.2), (RIGHT_UP, 0.2)))
    assert found == near(("Right", 1, 1.4), ("Left", 1.6, 1.8))


def test_the_pointer_follows_a_hand_and_the_mouse_clicks():
    plan = build_map(
        [rule(LEFT, "point with hand_right")], [rule(OUT, ["move to 5 6", "move by -1 2", "tap LButton"])]
    )
    pointing = placed(LEFT_UP, "right", wrist=(0.33, 1.5, -0.4))
    *pointed, placing, nudging, down, up = outputs_of(plan, hold_poses((pointing, 1), (RIGHT_OUT, 0.2)))
    assert np.abs(np.subtract(pointed[10:], (0.75, 0.25))).max() < 0.02
    assert (placing, nudging, down.key, up.down) == (MoveTo(5, 6), MoveBy(-1, 2), "LButton", False)


def turned(degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return STANDING @ [[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]]


@pytest.mark.parametrize(
    ("condition", "pose"),
    [
        ("posture risen", STANDING + np.array([0, 0.12, 0])),
        ("posture lowered", squatting(0.3)),
        ("posture leaning_forward", leaning(-20, toward=2)),
        ("posture leaning_back", leaning(10, toward=2)),
        ("posture left_hand_out", LEFT_OUT),
        ("posture right_hand_across", placed(STANDING, "right", wrist=(-0.25, 1.2, -0.2))),
        ("posture left_hand_up", LEFT_UP),
        ("not posture right_hand_down", RIGHT_OUT),
        ("posture right_hand_midway", RIGHT_OUT),
        ("posture left_hand_ahead", punching(STANDING, "left")),
        ("posture right_hand_behind", placed(STANDING, "right", wrist=(0.2, 1, 0.4))),
        ("posture hands_close", placed(STANDING, "left", "right", wrist=(0.1, 1.1, -0.2))),
        ("posture left_knee_up", placed(STANDING, "left", knee=(0.1, 0.9, -0.4), ankle=(0.1, 0.5, -0.35))),
        ("posture right_leg_kicking", kicking("right")),
        ("posture right_foot_ahead", placed(STANDING, "right", ankle=(0.13, 0.08, -0.45))),
        ("posture right_foot_back", placed(STANDING, "right", ankle=(0.13, 0.08, 0.5))),
        ("posture feet_apart", placed(STANDING, "left", ankle=(0.5, 0.08, 0))),
        ("HandR > 0.9 from HandL", RIGHT_OUT),
        ("knee_left>=0.3m ahead of base", kicking("left")),
        ("angle at knee_left < 120°", squatting(0.3)),
        ("tilt from shoulder_right to right_hand < 30", RIGHT_UP),
        ("azimuth from hip_center to ankle_right < -30", placed(STANDING, "right", ankle=(0.4, 0.1, -0.3))),
    ],
)
def test_a_condition_holds_in_its_pose_and_not_at_rest(condition, pose):
    resting = (
        placed(STANDING, "left", "right", ankle=(0.13, 0.08, 0.3)) if "azimuth" in condition else STANDING
    )
    samples = animate(resting, (0.001, pose), (0.999, pose), (0.001, resting))
    assert presses(build_map([rule(condition, "hold A")]), samples) == near(("A", 1, 2))


@pytest.mark.parametrize(
    ("step", "seconds", "expected"), [(45, 0.2, ["R"]), (-45, 0.2, ["L"]), (45, 1.5, [])]
)
def test_a_spin(step, seconds, expected):
    plan = build_map([rule("posture spun_right", "tap R"), rule("posture spun_left", "tap L")])
    assert keys(plan, animate(STANDING, *((seconds, turned(step * n)) for n in range(1, 9)))) == expected


def test_a_condition_on_legs_that_are_out_of_view_is_false():
    plan = build_map([rule("foot_left > 0 below head", "tap A"), rule("not posture left_knee_up", "tap B")])
    assert keys(plan, hold_poses(legs=False)) == []


def jabs(*sides, view=0):
    moves = [move for side in sides for move in ((0.15, punching(STANDING, side)), (0.45, STANDING))]
    return animate(STANDING, *moves, view=view)


def test_a_recognised_strike_fires_once_even_in_a_loop_and_twice_means_two():
    plan = build_map(
        [rule(["punch_left", "within 1", "punch_left"], "tap B"), rule("punch", "tap A", loop=True)]
    )
    assert keys(plan, jabs("left", "right")) == ["A", "A"]
    assert keys(plan, jabs("left", "left")) == ["A", "B"]


@pytest.mark.parametrize(
    "depth", ["hand_right > 0.35 ahead of spine", "posture right_hand_ahead", "spine >= 0.3 behind WristR"]
)
def test_on_a_webcam_the_recogniser_stands_in_for_depth(depth):
    plan = build_map([rule(depth, "tap A", loop=True, name="Jab"), rule("posture left_hand_behind", "tap B")])
    assert keys(plan, jabs("right", "left", "right")) == ["A", "A"]
    unreliable, replaced = webcam_notes(plan)
    assert unreliable == "Unreliable on a webcam, which sees no depth: the left hand is behind the body."
    assert replaced.endswith("means that you strike with the right arm (Jab).")


@pytest.mark.parametrize("says_so", [True, False])
def test_no_key_stays_down_once_the_person_is_lost(says_so):
    samples = [
        sample if not 1.5 < sample.t < 3 else Sample(sample.t, None)
        for sample in hold_poses((RIGHT_UP, 3))
        if says_so or not 1.5 < sample.t < 3
    ]
    plan = build_map([rule(RIGHT, ["press A", "wait 60", "tap B"], priority=True)])
    assert presses(plan, samples)[0] == near(("A", 1, 1.68 if says_so else 1.95))[0]


def test_gestures_start_and_stop_control_and_set_the_base_posture():
    strokes, states, low = [], [], squatting(0.2)
    plan = build_map([rule(OUT, "hold A")], [rule("spine > 0.1 above base", "press B")])
    controller = Controller(plan, strokes.append, print)
    controller.on_state = states.append
    poses = (RIGHT_OUT, 0.5), (HANDS_UP, 1.5), (low, 1.5), (RIGHT_OUT, 0.5), (HANDS_UP, 1.5), (RIGHT_OUT, 0.5)
    run_at_once(controller, hold_poses(*poses))
    assert states == ["settling", "on", "stopped"]
    assert paired(strokes) == near(("A", 4.5, 5), ("B", 4.5, 5.83))
    assert controller.assessor.tally.seconds == pytest.approx(2.1, abs=0.1)


def test_walking_up_to_a_depth_sensor_stops_control():
    controller = Controller(build_map(), print, print)
    controller.switch("on", 0)
    run_at_once(controller, animate(STANDING, (2, STANDING - (0, 0, 1.8))))
    assert controller.state == "stopped"


def test_the_shipped_slide_show_and_platform_game():
    slides, platformer = (find_map(name).load()[0] for name in ("Slides", "platformer"))
    arms = (
        (0.4, RIGHT_OUT),
        (0.4, STANDING),
        (0.4, LEFT_OUT),
        (0.4, STANDING),
        (0.6, HANDS_UP),
        (0.6, STANDING),
    )
    assert keys(slides, animate(STANDING, *arms, view=0)) == ["PageDown", "PageUp"]
    moves = (
        (0.3, leaning(18)),
        (0.6, leaning(18)),
        (0.3, STANDING),
        (0.5, squatting(0.4)),
        (0.5, squatting(0.4)),
    )
    assert keys(platformer, animate(STANDING, *moves, (0.5, STANDING), view=0)) == ["Right", "Down"]


@pytest.mark.parametrize(
    ("name", "action"),
    [
        *(("Fireball", "STAND_D_DF_FA"), ("Uppercut", "STAND_F_D_DFA"), ("Knifehand", "STAND_F_D_DFB")),
        *(("Swing", "STAND_D_DB_BB"), ("Throw", "THROW_A"), ("Punch", "STAND_A"), ("Kick", "STAND_B")),
        *(("Dash", "DASH"), ("Back step", "BACK_STEP"), ("Walk", "FORWARD_WALK"), ("Crouch", "CROUCH")),
    ],
)
def test_the_shipped_fightingice_keys_give_their_actions_at_60_hz(name, action):
    shipped = find_map("fightingice").load()[0].map
    (found,) = (each for group in shipped.group for each in group.rule if each.name == name)
    plan = build_map([rule(RIGHT, found.do, priority=found.priority)], events=shipped.events)
    pressed, fighter = presses(plan, hold_poses((RIGHT_UP, 0.3))), load_character()
    masks = {"Z": Key.A, "X": Key.B} | {key.name.title(): key for key in Key}
    fight, actions = Fight(fighter, fighter, hp=0), []
    arrays_of(fight).fighter_records["energy"] = 300
    for frame in range(50, 90):
        fight.step(sum(masks[key] for key, down, up in pressed if down <= frame / 60 + 0.004 < up), 0)
        actions.append(Action(fight.snapshot()["p1_action"]).name)
    assert action in actions


EVENTS = st.sampled_from(
    [f"{how} {key}" for how in ("tap", "hold", "press", "release") for key in "AB"]
    + ["wait 0.1", "wait 0", "swap A and B", "send C for A", "add 1 to n", "set n to 0"]
)
CONDITIONS = st.lists(st.sampled_from([RIGHT, LEFT, OUT, "variable n < 2", "within 0.3"]), max_size=3)
RULES = st.builds(rule, CONDITIONS, st.lists(EVENTS, max_size=5), loop=st.booleans(), priority=st.booleans())
GROUPS = st.fixed_dictionaries({"when": CONDITIONS, "rule": st.lists(RULES, min_size=1, max_size=3)})
ACTED = hold_poses(*((pose, 0.15) for pose in (RIGHT_UP, HANDS_UP, RIGHT_OUT, LEFT_UP, RIGHT_UP, RIGHT_OUT)))[
    25:62
]


@given(st.lists(GROUPS, min_size=1, max_size=3))
@pytest.mark.slow
def test_any_map_presses_each_key_long_enough_and_leaves_none_down(groups):
    for _, down, up in presses(build_map(*groups, variables={"n": 0}), ACTED):
        assert up - down >= DWELL - 1e-9 or up == pytest.approx(ACTED[-1].t + 0.45)
