"""The limb's network in PyTorch, as `evenhand.body.pose.lstm` runs it, and what it is trained to lessen."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from evenhand.body import Points
from evenhand.body.pose import OUTPUTS, Layers, output_slices

_EMBEDDED, _REMEMBERED, _HIDDEN = 192, 128, 160
_INPUT_DROPOUT, _DROPOUT = 0.03, 0.08
_YES_OR_NO = {"strike": 8, "guard": 1.5, "crouch": 3, "jump": 6, "hidden": 0.3}  # and their weights
_POSITIVE_WEIGHT = 2.0
_NEVER = -30.0  # a logit

State = tuple[Tensor, Tensor]


class Network(nn.Module):
    """`mean` and `spread` are the features'. One that never varies is ignored."""

    def __init__(self, limb: str, mean: Points, spread: Points, *, memory: bool) -> None:
        super().__init__()
        self._slices, self._memory = output_slices(limb), memory
        self._mean = torch.tensor(mean)
        self._gain = torch.tensor(np.where(spread > 1e-3, 1 / np.maximum(spread, 0.4), 0))
        self.embedding = nn.Linear(len(mean), _EMBEDDED)
        self.lstm = nn.LSTM(_EMBEDDED, _REMEMBERED)
        self.hidden = nn.Linear(_EMBEDDED + _REMEMBERED, _HIDDEN)
        self.output = nn.Linear(_HIDDEN, sum(OUTPUTS[limb].values()))
        self._scales = torch.ones(self.output.out_features)
        self._scales[self._slices["offsets"]] = 0.2

    def forward(self, features: Tensor, state: State | None) -> tuple[dict[str, Tensor], State | None]:
        """`features` is (pictures, streams, features)."""
        inputs = (features - self._mean) * self._gain
        embedded = self.embedding(inputs * _mask(inputs, _INPUT_DROPOUT)).relu()
        embedded = embedded * _mask(embedded, _DROPOUT)
        if self._memory:
            remembered, state = self.lstm(embedded, state)
        else:
            remembered = self.lstm(embedded.flatten(0, 1)[None])[0].reshape(*embedded.shape[:2], -1)
        hidden = self.hidden(torch.cat([embedded, remembered * _mask(remembered, _DROPOUT)], -1)).relu()
        outputs = self.output(hidden) * self._scales
        return {name: outputs[..., place].squeeze(-1) for name, place in self._slices.items()}, state

    def layers(self) -> Layers:
        """As an ensemble of one."""
        weights = {name: parameter.detach() for name, parameter in self.named_parameters()}
        embedding = weights["embedding.weight"] * self._gain
        gates = torch.cat([weights["lstm.weight_ih_l0"], weights["lstm.weight_hh_l0"] * self._memory], 1)
        gate_biases = weights["lstm.bias_ih_l0"] + weights["lstm.bias_hh_l0"]
        if not self._memory:
            gate_biases[_REMEMBERED : 2 * _REMEMBERED] = _NEVER
        pairs = (
            (embedding, weights["embedding.bias"] - embedding @ self._mean),
            (gates, gate_biases),
            (weights["hidden.weight"], weights["hidden.bias"]),
            (weights["output.weight"] * self._scales[:, None], weights["output.bias"] * self._scales),
        )
        return Layers(*(torch.vstack([matrix.T, biases])[None].numpy() for matrix, biases in pairs))


def losses(outputs: dict[str, Tensor], targets: dict[str, Tensor]) -> dict[str, Tensor]:
    """Streams alternate between a left limb and its right twin."""
    named = targets["kinds"].isfinite()
    kinds = functional.cross_entropy(outputs["kinds"][named], targets["kinds"][named].long(), reduction="sum")
    parts = {
        "offsets": 12 * functional.smooth_l1_loss(outputs["offsets"], targets["offsets"], beta=0.02),
        "steadiness": 12
        * functional.smooth_l1_loss(
            outputs["offsets"].diff(dim=0), targets["offsets"].diff(dim=0), beta=0.02
        ),
        "kinds": 6 * kinds / named.numel(),
        **{
            name: weight * _yes_or_no(outputs[name], targets[name])
            for name, weight in _YES_OR_NO.items()
            if name in outputs
        },
        **_momentum_losses(outputs, targets),
    }
    if "size" in outputs:
        parts["size"] = 5 * functional.mse_loss(outputs["size"], targets["size"])
    return parts


def _mask(values: Tensor, share: float) -> Tensor:
    """Dropout that lasts through a stretch of pictures, as a fault of the pose model does."""
    return (torch.rand(values.shape[1:]) >= share) / (1 - share)


def _yes_or_no(logits: Tensor, targets: Tensor) -> Tensor:
    answers = targets.nan_to_num()
    weights = targets.isfinite() * (1 + (_POSITIVE_WEIGHT - 1) * answers)
    return functional.binary_cross_entropy_with_logits(logits, answers, weights)


def _momentum_losses(outputs: dict[str, Tensor], targets: dict[str, Tensor]) -> dict[str, Tensor]:
    """The Poisson deviance leaves sums unbiased. It is taken over four pictures, and over them all."""
    seconds, truth = targets["elapsed"] * targets["moved"].isfinite(), targets["moved"].nan_to_num()
    moved, uncertainty = (outputs[name].clamp(max=4).exp() * seconds for name in ("speed", "uncertainty"))

    def deviance(pictures: int) -> Tensor:
        ours, true = (torch.unflatten(x, 0, (-1, pictures)).sum(1) + 0.002 * pictures for x in (moved, truth))
        return (ours - true + true * (true / ours).log()).sum() / seconds.sum().clamp(min=1)

    errors = moved.sum(0) - truth.sum(0)
    spread, both = uncertainty.sum(0) + 0.02, truth.sum(0).reshape(-1, 2).sum(1)
    return {
        "moved": 2 * deviance(4) + 4 * deviance(len(truth)),
        "gap": 6 * ((errors[::2] - errors[1::2]).abs() / (both + 2)).mean(),
        "uncertainty": 0.1 * (errors.detach().abs() / spread + spread.log()).mean(),
    }
