"""Means with intervals, and paired tests. All are two-sided. None stands for what cannot be computed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import stats

_CONFIDENCE = 0.95
_DECIMALS = 9  # Differences are rounded, so that floating-point noise cannot break a tie.


@dataclass(frozen=True)
class Estimate:
    mean: float
    sd: float | None
    ci_low: float | None
    ci_high: float | None


@dataclass(frozen=True)
class PairedTest:
    difference: Estimate
    p_t: float | None
    p_wilcoxon: float | None  # by the normal approximation, corrected for ties, as in the publications


def estimate(values: Sequence[float]) -> Estimate:
    """The interval is Student's."""
    mean = float(np.mean(values))
    if len(values) < 2:
        return Estimate(mean, None, None, None)
    sd = float(np.std(values, ddof=1))
    margin = float(stats.t.ppf((1 + _CONFIDENCE) / 2, len(values) - 1)) * sd / math.sqrt(len(values))
    return Estimate(mean, sd, mean - margin, mean + margin)


def paired_test(x: Sequence[float], y: Sequence[float]) -> PairedTest:
    """Of x − y."""
    differences = np.round(np.subtract(x, y), _DECIMALS)
    return PairedTest(
        estimate(differences.tolist()),
        p_t=float(stats.ttest_1samp(differences, 0).pvalue) if np.ptp(differences) else None,
        p_wilcoxon=float(stats.wilcoxon(differences, method="approx", correction=False).pvalue)
        if differences.any()
        else None,
    )


def holm(p_values: Sequence[float | None]) -> list[float | None]:
    """Adjusted for the number of tests."""
    ranked = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    adjusted: list[float | None] = [None] * len(p_values)
    highest = 0.0
    for rank, (p, index) in enumerate(ranked):
        highest = adjusted[index] = max(highest, min(p * (len(ranked) - rank), 1))
    return adjusted
