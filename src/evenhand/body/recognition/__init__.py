"""From samples of a body to its motions."""

from evenhand.body.recognition.recogniser import Recogniser, Recognition
from evenhand.body.recognition.strike_features import features, interpolate, pose
from evenhand.body.recognition.strike_network import WEIGHTS, Layers, likelihood, network_name, save_networks

__all__ = [
    "WEIGHTS", "Layers", "Recogniser", "Recognition", "features", "interpolate", "likelihood", "network_name",
    "pose", "save_networks",
]  # fmt: skip
