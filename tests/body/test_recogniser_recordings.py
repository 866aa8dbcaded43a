"""The recogniser on real people's skeletons, scored by the benchmark's own code."""

import numpy as np
import pytest
from recognition import CONDITIONS
from recognition_score import MOVES, Score, recognise
from support import shared

from evenhand.body.recognition import likelihood
from evenhand.body.recognition.strike_network import load_networks
from training.motion.clips import read_clips
from training.skeleton_networks import train as recognition_train
from training.skeleton_networks.examples import examples, take_of


@pytest.fixture(scope="module")
def held_out():
    return list(read_clips(shared("motion"), held_out=True))


@pytest.mark.parametrize("condition", ["depth", "front"])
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


def test_training_makes_networks_that_play_can_load(held_out, tmp_path, monkeypatch):
    monkeypatch.setattr(recognition_train, "_PUPPETS", 20)
    monkeypatch.setattr(recognition_train, "_STEPS", 100)
    clips, rng = [clip for clip in held_out if "precog" in clip.name], np.random.default_rng(0)
    networks = recognition_train.train(clips[1:], 1, rng, has_depth=True)
    recognition_train.save_networks(tmp_path / "networks.npz", networks)
    networks = load_networks(tmp_path / "networks.npz")
    for kind, rows, targets in examples(take_of(clips[0], has_depth=True), 1, rng, has_depth=True):
        likely = likelihood(networks[f"{kind}_depth"], rows)
        assert likely[targets > 0].mean() > 3 * likely[targets < 0].mean()
