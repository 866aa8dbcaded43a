"""The evaluation functions, which score a rollout by the HP before and after it."""

import math

from evenhand.engine import inlined

HpPair = tuple[int, int]  # the searching fighter's, and the other's


@inlined
def hp_gain(before: HpPair, after: HpPair) -> float:
    """MctsAi's evaluation (paper, equation 3)."""
    return float((after[0] - before[0]) - (after[1] - before[1]))


@inlined
def adjusted_difficulty(before: HpPair, after: HpPair, scale: float, beta: float) -> float:
    """The paper's equations 4 to 7: aggression counts when behind, and level HP when ahead."""
    aggression = math.tanh((before[1] - after[1]) / scale)
    evenness = 1 - math.tanh(abs(after[0] - after[1]) / scale)
    alpha = (math.tanh((before[0] - before[1]) / scale - beta) + 1) / 2
    return (1 - alpha) * aggression + alpha * evenness
