"""Training the perceptrons that find strikes in bare skeletons, on the training people."""

import math
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from evenhand.body import STRIKE_KINDS, Points
from evenhand.body.recognition import WEIGHTS, PerceptronLayers, likelihood, network_name
from training.motion.clips import SHARED, Clip, read_clips
from training.motion.shadow_boxing import shadow_box
from training.skeleton_networks.examples import Take, examples, take_of

ROUNDS = 40  # Each sees every clip from a new view.
_HIDDEN = 160, 80
_BATCH = 256
_STEPS = 1200  # in a round
_RATE, _DECAY, _DROPOUT = 2e-3, 0.05, 0.1
_REMEMBERED_ROUNDS = 8
_REPEATS = {"punch": 8, "kick": 1}  # extra views of each recorded strike in a round
_PUPPETS, _PUPPET_SECONDS = 250, 14
_FRAME_SHARE = 0.3
_EASY_SHARE = 0.15  # of the frames without a strike that the network already gets right


class Learner:
    """A perceptron with rectified hidden layers, fitted by AdamW on cross-entropy."""

    def __init__(self, inputs: int, outputs: int, rng: np.random.Generator) -> None:
        self._rng = rng
        self.layers: PerceptronLayers = [
            (rng.normal(0, math.sqrt(2 / rows), (rows, columns)).astype("f4"), np.zeros(columns, "f4"))
            for rows, columns in pairwise((inputs, *_HIDDEN, outputs))
        ]
        self._parameters = [array for layer in self.layers for array in layer]
        self._means = [np.zeros_like(array) for array in self._parameters]
        self._squares = [np.zeros_like(array) for array in self._parameters]
        self._steps = 0
        self._memory: deque[tuple[Points, Points]] = deque(maxlen=_REMEMBERED_ROUNDS)

    def remember(self, rows: Points, targets: Points) -> None:
        """Keeps every strike, and of the other frames mostly those that look like one."""
        hard = np.minimum(_EASY_SHARE + 5 * likelihood(self.layers, rows), 1)
        worth = np.where(targets > 0, 1, -targets * hard)
        chance = worth.max(axis=1, keepdims=True)
        kept = self._rng.random(len(rows)) < chance[:, 0]
        weights = np.copysign(worth[kept] / chance[kept], targets[kept])
        self._memory.append((rows[kept], weights.astype("f4")))

    def practise(self, rate: float) -> float:
        """Returns the share of examples that it got wrong."""
        rows, targets = (np.concatenate(parts) for parts in zip(*self._memory, strict=True))
        batches = self._rng.integers(len(rows), size=(_STEPS, _BATCH))
        return float(np.mean([self._step(rows[batch], targets[batch], rate) for batch in batches]))

    def _step(self, rows: Points, targets: Points, rate: float) -> float:
        inputs = [rows]
        for weights, bias in self.layers[:-1]:
            kept = self._rng.random((len(rows), len(bias)), "f4") > _DROPOUT
            inputs.append(np.maximum(inputs[-1] @ weights + bias, 0) * kept / (1 - _DROPOUT))
        wrong = likelihood(self.layers[-1:], inputs[-1]) - (targets > 0)
        error, gradients = wrong * np.abs(targets) / len(rows), []
        for (weights, _), below in zip(self.layers[::-1], inputs[::-1], strict=True):
            gradients += [error.sum(axis=0), below.T @ error]
            if below is not rows:
                error = error @ weights.T * (below > 0) / (1 - _DROPOUT)
        self._steps += 1
        step = rate * math.sqrt(1 - 0.999**self._steps) / (1 - 0.9**self._steps)
        for array, gradient, mean, square in zip(
            self._parameters, gradients[::-1], self._means, self._squares, strict=True
        ):
            mean += 0.1 * (gradient + 1e-20 - mean)  # The 1e-20 keeps clear of slow subnormal numbers.
            square += 0.001 * (gradient**2 + 1e-20 - square)
            array -= step * mean / (np.sqrt(square) + 1e-8) + rate * _DECAY * array
        return float(np.mean((np.abs(wrong * targets) > 0.5).any(axis=1)))


def train(
    clips: list[Clip], rounds: int, rng: np.random.Generator, *, has_depth: bool
) -> dict[str, PerceptronLayers]:
    recorded: list[Take] = []
    for clip in clips:
        take = take_of(clip, has_depth=has_depth)
        recorded.append(take)
        recorded += [take.around(label) for label in clip.labels for _ in range(_REPEATS.get(label.kind, 0))]
    learners: dict[str, Learner] = {}
    for done in range(rounds):
        puppets = [take_of(shadow_box(rng, _PUPPET_SECONDS), has_depth=has_depth) for _ in range(_PUPPETS)]
        made = [
            e for take in recorded + puppets for e in examples(take, _FRAME_SHARE, rng, has_depth=has_depth)
        ]
        for limb, kinds in STRIKE_KINDS.items():
            rows = np.concatenate([rows for made_for, rows, _ in made if made_for == limb])
            targets = np.concatenate([targets for made_for, _, targets in made if made_for == limb])
            name = network_name(limb, has_depth=has_depth)
            if name not in learners:
                learners[name] = Learner(rows.shape[1], len(kinds), rng)
            learners[name].remember(rows, targets)
            wrong = learners[name].practise(_RATE * (1 + math.cos(math.pi * done / rounds)) / 2)
            print(f"{name}, round {done + 1} of {rounds}: {wrong:.1%} of examples wrong", flush=True)
    return {name: learner.layers for name, learner in learners.items()}


def train_skeleton_networks() -> None:
    clips = list(read_clips(SHARED / "motion", held_out=False))
    with ProcessPoolExecutor(2) as pool:
        flat, depth = (
            pool.submit(train, clips, ROUNDS, np.random.default_rng(0), has_depth=has_depth)
            for has_depth in (False, True)
        )
    save_networks(WEIGHTS, flat.result() | depth.result())


def save_networks(path: Path, networks: dict[str, PerceptronLayers]) -> None:
    """Each layer is one array, with its biases as the last row."""
    arrays: dict[str, Any] = {
        f"{name}.{index}": np.vstack(layer).astype(np.float16)
        for name, layers in networks.items()
        for index, layer in enumerate(layers)
    }
    np.savez_compressed(path, **arrays)
