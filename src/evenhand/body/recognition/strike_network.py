"""The small perceptrons that say how likely it is that a limb has just made each kind of strike.

`./run train` makes their weights.
"""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from evenhand.body.skeleton import Points

Layers = list[tuple[Points, Points]]  # weights (inputs, outputs) and biases (outputs,)

WEIGHTS = Path(__file__).with_name("strike_networks.npz")


def network_name(limb: str, *, has_depth: bool) -> str:
    return f"{limb}_{'depth' if has_depth else 'flat'}"


def likelihood(layers: Layers, rows: Points) -> Points:
    """From 0 to 1, for each row of features and each kind of strike."""
    for weights, bias in layers[:-1]:
        rows = np.maximum(rows @ weights + bias, 0)
    weights, bias = layers[-1]
    return np.asarray(0.5 + 0.5 * np.tanh((rows @ weights + bias) / 2))


@cache
def load_networks(path: Path = WEIGHTS) -> dict[str, Layers]:
    networks: dict[str, Layers] = {}
    with np.load(path) as stored:
        for key in sorted(stored):
            layer = stored[key].astype(np.float32)
            networks.setdefault(key.partition(".")[0], []).append((layer[:-1], layer[-1]))
    return networks


def save_networks(path: Path, networks: dict[str, Layers]) -> None:
    """Each layer is one array, with its biases as the last row."""
    arrays: dict[str, Any] = {
        f"{name}.{index}": np.vstack(layer).astype(np.float16)
        for name, layers in networks.items()
        for index, layer in enumerate(layers)
    }
    np.savez_compressed(path, **arrays)
