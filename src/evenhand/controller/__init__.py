"""Controlling any program with the body: skeletons in, key and mouse events out."""

from evenhand.controller.announcer import Announcer, neglected
from evenhand.controller.conditions import holds
from evenhand.controller.controller import Controller, ControlState
from evenhand.controller.key_state import Stroke
from evenhand.controller.runner import ControllerRunner
from evenhand.controller.taught_motions import mirrored
from evenhand.controller.teaching import Teaching
from evenhand.controller.webcam_substitutes import on_webcam, webcam_notes

__all__ = [
    "Announcer", "ControlState", "Controller", "ControllerRunner", "Stroke", "Teaching", "holds", "mirrored",
    "neglected", "on_webcam", "webcam_notes",
]  # fmt: skip
