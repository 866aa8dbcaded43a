"""Training the networks for bare skeletons, at a small size."""

import numpy as np

from evenhand.body.recognition import likelihood
from evenhand.body.recognition.strike_network import load_networks
from tests.support.project import shared
from training.motion.clips import read_clips
from training.skeleton_networks import train as recognition_train
from training.skeleton_networks.examples import examples, take_of


def test_training_makes_networks_that_play_can_load(tmp_path, monkeypatch):
    monkeypatch.setattr(recognition_train, "_PUPPETS", 20)
    monkeypatch.setattr(recognition_train, "_STEPS", 100)
    held_out = read_clips(shared("motion"), held_out=True)
    clips, rng = [clip for clip in held_out if "precog" in clip.name], np.random.default_rng(0)
    networks = recognition_train.train(clips[1:], 1, rng, has_depth=True)
    recognition_train.save_networks(tmp_path / "networks.npz", networks)
    networks = load_networks(tmp_path / "networks.npz")
    for kind, rows, targets in examples(take_of(clips[0], has_depth=True), 1, rng, has_depth=True):
        likely = likelihood(networks[f"{kind}_depth"], rows)
        assert likely[targets > 0].mean() > 3 * likely[targets < 0].mean()
