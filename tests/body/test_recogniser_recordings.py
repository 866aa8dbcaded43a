"""The recogniser on real people's skeletons, scored by the benchmark's own code."""

import numpy as np
import pytest

from tests.support.project import shared
from tests.support.recognition_conditions import CONDITIONS
from tests.support.recognition_score import MOVES, Score, recognise
from training.motion.clips import read_clips


@pytest.fixture(scope="module")
def held_out():
    return list(read_clips(shared("motion"), held_out=True))


@pytest.mark.parametrize("condition", ["depth", "front"])
@pytest.mark.slow
def test_people_left_out_of_training(held_out, condition):
    """Every short labelled clip, and a share of the long and the plain ones. The benchmark runs them all."""
    long = [clip for clip in held_out if clip.labels and "msrc12" in clip.name]
    short = [clip for clip in held_out if clip.labels and "msrc12" not in clip.name]
    plain = [clip for clip in held_out if not clip.labels and not clip.lookalike]
    score, rng = Score(), np.random.default_rng(0)
    for recorded in short + long[::10] + plain[::8]:
        clip = CONDITIONS[condition].apply(recorded, rng)
        score.add(clip, recognise(clip.samples()))
    assert all(score.labelled[kind] for kind in MOVES)
    assert score.recall(*MOVES) >= 0.9
    assert score.precision >= 0.85
    assert score.side >= 0.98
    assert len(score.extra["plain"]) <= 1
