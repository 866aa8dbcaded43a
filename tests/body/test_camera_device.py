"""Opening and reading a camera, with a stand-in for OpenCV's."""

import time

import cv2
import pytest

from evenhand.body.pose import load_pose_model
from evenhand.body.sources import open_feed
from evenhand.common import DeviceError
from evenhand.lab.speed.drawn_person import LimbAngles, draw_person


class SlowlyUnpluggedCamera:
    """It stands in for OpenCV's, with 100 pictures."""

    def __init__(self, _):
        self.left = 100
        self.picture = draw_person(LimbAngles())

    def read(self):
        time.sleep(0.005)
        self.left -= 1
        return self.left >= 0, self.picture

    def isOpened(self):  # noqa: N802
        return True

    def set(self, *_):
        pass

    release = set


def test_a_cameras_pictures_never_queue_and_its_loss_is_named(monkeypatch, models):
    monkeypatch.setattr(cv2, "VideoCapture", SlowlyUnpluggedCamera)
    samples = []
    with pytest.raises(DeviceError, match="Camera 3 has stopped"):
        samples.extend(time.sleep(0.05) or each for each in open_feed("3", load_pose_model, print).samples)
    assert 0 < len(samples) < 30
    assert samples[-1].skeleton


def test_a_camera_that_does_not_open_says_what_to_try(monkeypatch):
    monkeypatch.setattr(cv2, "VideoCapture", lambda _, unopened=cv2.VideoCapture: unopened())
    with pytest.raises(DeviceError, match=r"--source 1.*usermod"):
        open_feed("0", print, print)
