"""From a camera's pictures to samples of the body. Importing this loads OpenCV, which takes a while."""

from evenhand.body.pose.blazepose import BlazePose
from evenhand.body.pose.reader import PoseReader
from evenhand.body.pose.tflite import Picture
from evenhand.body.pose.upright import Uprighter

__all__ = ["BlazePose", "Picture", "PoseReader", "Uprighter"]
