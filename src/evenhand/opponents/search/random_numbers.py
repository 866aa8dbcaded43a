"""Random numbers for compiled code, from a state that the caller owns, so that a seed repeats a search."""

import numpy as np
from numpy.typing import NDArray

from evenhand.engine import inlined

Dice = NDArray[np.uint64]  # one number

# Knuth's 64-bit linear congruential generator. Only its high bits are used.
_MULTIPLIER = np.uint64(6364136223846793005)
_INCREMENT = np.uint64(1442695040888963407)
_HALF = np.uint64(32)


def new_rng(generator: np.random.Generator) -> Dice:
    return generator.integers(2**64, size=1, dtype=np.uint64)


@inlined
def random_below(rng: Dice, sides: int) -> int:
    """A whole number from 0 to `sides` − 1."""
    rng[0] = rng[0] * _MULTIPLIER + _INCREMENT
    return int(np.int64(((rng[0] >> _HALF) * np.uint64(sides)) >> _HALF))
