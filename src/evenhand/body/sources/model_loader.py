"""The pose model is loaded only when there are pictures to read, because it and OpenCV take a while."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from evenhand.body.pose import PoseModel

ModelLoader = Callable[[], "PoseModel"]


def load_default_model() -> "PoseModel":
    from evenhand.body.pose import load_pose_model

    return load_pose_model()
