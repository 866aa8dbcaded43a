"""The recogniser on real people, scored by the benchmark's own code."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
import recognition_train
from recognition import CONDITIONS
from recognition_clips import read_clips
from recognition_examples import examples, take_of
from recognition_score import MOVES, Score, recognise
from recognition_videos import VIDEOS, match
from rooms_footage import footage_of
from support import shared

from evenhand.body._blazepose import BlazePose
from evenhand.body._motions import OTHER_SIDE
from evenhand.body._pose import PoseReader
from evenhand.body._recording import read_recording
from evenhand.body._skeleton import Joint
from evenhand.body._source import Source
from evenhand.body._strike_network import likelihood, load_networks, save_networks


def events_in(name, models):
    return recognise(read_recording(Source(shared(f"video/{name}.mp4")), lambda: models))


@pytest.mark.parametrize("name", [name for name, listing in VIDEOS.items() if listing.peaks])
def test_a_video_gives_its_listed_moves_and_no_others(name, models):
    found = match(VIDEOS[name], events_in(name, models))
    assert len(found.leads) >= 0.9 * found.listed
    assert found.extra == []


def test_a_knee_driven_up_is_a_knee_strike_in_the_full_set(models):
    footage = footage_of(shared("video/lunge_knee_raises.mp4"))
    reader = PoseReader(BlazePose(models))
    samples = [
        reader.read(index / footage.rate, picture) for index, picture in enumerate(footage.pictures[:150])
    ]
    strikes = [(e.motion, e.side) for e in recognise(samples, "full") if e.side]
    assert strikes.count(("knee", "right")) >= 0.6 * len(strikes) > 1


def test_swinging_joined_hands_is_no_kick_jump_or_crouch(models):
    assert not {event.motion for event in events_in("two_hand_chops", models)} & {"kick", "jump", "crouch"}


def test_a_mirrored_picture_without_legs_gives_the_other_sides_punches(models):
    capture, reader = cv2.VideoCapture(str(shared("video/punches_side.mp4"))), PoseReader(BlazePose(models))
    rate, samples = capture.get(cv2.CAP_PROP_FPS), []
    while (frame := capture.read())[0]:
        samples.append(reader.read(len(samples) / rate, cv2.flip(frame[1][:400], 1)))
    assert not any(sample.skeleton.seen[Joint.ANKLE_LEFT] for sample in samples if sample.skeleton)
    events = [replace(event, side=OTHER_SIDE.get(event.side)) for event in recognise(samples)]
    found = match(VIDEOS["punches_side"], events)
    assert len(found.leads) >= 0.9 * found.listed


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
    save_networks(tmp_path / "networks.npz", recognition_train.train(clips[1:], 1, rng, has_depth=True))
    networks = load_networks(tmp_path / "networks.npz")
    for kind, rows, targets in examples(take_of(clips[0], has_depth=True), 1, rng, has_depth=True):
        likely = likelihood(networks[f"{kind}_depth"], rows)
        assert likely[targets > 0].mean() > 3 * likely[targets < 0].mean()
