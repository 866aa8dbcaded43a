"""A raised hand and an arm held out, with either hand, standing or seated."""

import numpy as np
import pytest

from evenhand.body import SIDES
from evenhand.body.recognition import HandSignalDetector, Recogniser
from evenhand.play.coach import Demo, demo_frames
from evenhand.play.coach.lessons import lessons
from evenhand.player import Profile
from tests.support.scripted_body import held, holding_out, raising
from tests.support.skeletons import GUARDING, HANDS_UP, STANDING, animate, placed, samples_of_demo

SEATED = placed(STANDING, *SIDES, knee=(0.14, 0.88, -0.42), ankle=(0.14, 0.46, -0.42))


def signals(samples, raise_seconds=1):
    recogniser, detector = Recogniser(), HandSignalDetector()
    given = (detector.update(recogniser.update(sample).body, raise_seconds) for sample in samples)
    return [signal for signal in given if signal]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(
    ("rest", "options"),
    [
        (STANDING, {"view": "depth"}),
        (STANDING, {"view": 25, "rate": 10, "uneven": 0.4}),
        (SEATED, {"view": 0}),
        (SEATED, {"view": 0, "legs": False}),
    ],
)
def test_either_hand_gives_both_signals(side, rest, options):
    assert signals(held(raising(side, rest), 4, rest, **options)) == ["raised"]
    assert signals(held(holding_out(side, rest), 1.2, rest, **options)) == ["out"]


def test_an_arm_that_stays_out_repeats_and_a_hand_must_come_down_first():
    assert signals(held(holding_out("left"), 4)) == ["out"] * 3
    up, down = [(0.4, raising("left")), (1.5, raising("left"))], [(0.4, STANDING), (0.3, STANDING)]
    assert signals(animate(STANDING, *up, *down, *up, *down)) == ["raised"] * 2


def test_too_few_pictures_give_no_signal():
    assert signals(held(holding_out("left"), 4, rate=2)) == []


def test_an_arm_that_rises_slowly_through_the_side_is_only_raised():
    path = [(1.5, holding_out("right")), (1.5, raising("right")), (1, raising("right"))]
    assert signals(animate(STANDING, *path, (1.5, holding_out("right")), (1.5, STANDING))) == ["raised"]


@pytest.mark.parametrize("pose", [HANDS_UP, GUARDING, holding_out("left", holding_out("right"))])
def test_both_arms_together_give_neither(pose):
    assert signals(held(pose, 3)) == []


def test_lowering_one_of_two_raised_hands_chooses_nothing():
    assert (
        signals(
            animate(STANDING, (0.4, HANDS_UP), (1.5, HANDS_UP), (0.4, raising("left")), (2, raising("left")))
        )
        == []
    )


def test_nothing_that_the_coach_shows_pauses():
    demos = [lesson.demo for lesson in lessons(Profile(motions="full"))]
    demos += map(Demo, ("march", "arm_circles", "side_bends", "breathing", "arm_across"))
    frames = np.concatenate([demo_frames(demo, seated=False) for demo in demos if demo.side == "right"])
    assert "raised" not in signals(samples_of_demo(frames, view=0), raise_seconds=2)
