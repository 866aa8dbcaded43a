"""The recurrent network that reads a limb, one picture at a time. `./run train` makes its weights."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from evenhand.body.motions import STRIKE_KINDS
from evenhand.body.skeleton import Points

WEIGHTS = Path(__file__).with_name("limb_networks.npz")

# What the networks give for a right limb, and how many numbers each takes.
_OF_ANY_LIMB = {
    "offsets": 15,  # metres from the flat joints to the 3-D ones: the limb's four, then one of the trunk
    "speed": 1,  # the logarithm of its momentum a second
    "uncertainty": 1,  # the logarithm of that figure's uncertainty
    "hidden": 1,  # This and the rest are logits, apart from the size.
    "strike": 1,
}
OUTPUTS = {
    "arm": _OF_ANY_LIMB | {"kinds": len(STRIKE_KINDS["arm"]), "guard": 1},
    "leg": _OF_ANY_LIMB | {"kinds": len(STRIKE_KINDS["leg"]), "crouch": 1, "jump": 1, "size": 1},
}


def output_slices(limb: str) -> dict[str, slice]:
    ends = np.cumsum(list(OUTPUTS[limb].values())).tolist()
    return {
        name: slice(end - size, end) for (name, size), end in zip(OUTPUTS[limb].items(), ends, strict=True)
    }


class Layers(NamedTuple):
    """Each has a matrix for every member of the ensemble, with its biases as the last row."""

    embedding: Points
    gates: Points  # of the LSTM: input, forget, cell and output
    hidden: Points
    output: Points


@cache
def load_layers(limb: str, path: Path) -> Layers:
    with np.load(path) as stored:
        return Layers(*(stored[f"{limb}.{name}"].astype(np.float32) for name in Layers._fields))


class LimbNetwork:
    """An ensemble, whose members' outputs are averaged. Inside, arrays are by member and then by side."""

    def __init__(self, limb: str, path: Path = WEIGHTS) -> None:
        self._layers, self._slices = load_layers(limb, path), output_slices(limb)
        members, _, gates = self._layers.gates.shape
        self._memory, self._cell = np.zeros((2, members, 2, gates // 4), np.float32)

    def step(self, features: Points) -> dict[str, Points]:
        """Rows are the two sides."""
        embedded = np.maximum(_apply(self._layers.embedding, features), 0)
        gates = _apply(self._layers.gates, np.dstack([embedded, self._memory]))
        gates = np.moveaxis(gates.reshape(-1, 2, 4, self._cell.shape[-1]), 2, 0)
        input_gate, forget_gate, _, output_gate = 0.5 + 0.5 * np.tanh(gates / 2)
        self._cell = forget_gate * self._cell + input_gate * np.tanh(gates[2])
        self._memory = output_gate * np.tanh(self._cell)
        hidden = np.maximum(_apply(self._layers.hidden, np.dstack([embedded, self._memory])), 0)
        outputs = _apply(self._layers.output, hidden).mean(axis=0, dtype=float)
        return {name: outputs[:, place] for name, place in self._slices.items()}


def _apply(layer: Points, rows: Points) -> Points:
    """A dense layer. Two vector products take half as long as one product of a matrix with two rows."""
    return np.asarray((rows[..., None, :] @ layer[:, None, :-1])[..., 0, :] + layer[:, -1:])
