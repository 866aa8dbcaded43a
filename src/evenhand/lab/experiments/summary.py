"""An experiment's results: each measure by condition, and each condition against its baseline.

The player is the unit. Rounds are averaged within a player first, because they are not independent.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from evenhand.common import __version__
from evenhand.lab.experiments.experiment import Experiment
from evenhand.lab.experiments.run import Outcome
from evenhand.lab.experiments.scorecards import Scorecard, scorecard
from evenhand.lab.experiments.trial import RoundResult, session_bal
from evenhand.lab.players import POPULATION_VERSION
from evenhand.stats import MeanEstimate, differences, estimate, holm, paired_t, wilcoxon

NOTICE = "Simulated players, not people."


class Measure(NamedTuple):
    title: str
    decimals: int
    of: Callable[[list[RoundResult]], float]  # one player's game


MEASURES = {
    "bal": Measure("Bal, session", 3, session_bal),
    "round_bal": Measure("Bal, round", 3, lambda game: fmean(played.bal for played in game)),
    "hp_diff": Measure("HpDiff", 1, lambda game: fmean(played.hp_diff for played in game)),
    "hp_gap": Measure("Mean HP gap", 1, lambda game: fmean(played.hp_gap for played in game)),
    "wins": Measure("Share won", 2, lambda game: fmean(played.hp_diff > 0 for played in game)),
    "seconds": Measure("Round, s", 1, lambda game: fmean(played.seconds for played in game)),
}


@dataclass(frozen=True)
class Comparison:
    condition: str
    baseline: str
    measure: str
    difference: MeanEstimate
    p_t: float | None
    p_wilcoxon: float | None  # asymptotic, as in the publications
    p_holm: float | None  # the t-test's, over all comparisons of this measure


@dataclass(frozen=True)
class ExperimentSummary:
    experiment: Experiment
    outcomes: list[Outcome]

    @cached_property
    def scores(self) -> dict[str, dict[str, list[float]]]:
        """By condition and measure, one for each player."""
        return {
            outcome.condition.label: {
                name: [*map(measure.of, outcome.games)] for name, measure in MEASURES.items()
            }
            for outcome in self.outcomes
        }

    @cached_property
    def estimates(self) -> dict[str, dict[str, MeanEstimate]]:
        return {
            label: {name: estimate(values) for name, values in scores.items()}
            for label, scores in self.scores.items()
        }

    @cached_property
    def scorecards(self) -> dict[str, Scorecard]:
        return {outcome.condition.label: scorecard(outcome) for outcome in self.outcomes}

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """A condition's baseline is the first one with the same game settings."""
        conditions = [outcome.condition for outcome in self.outcomes]
        firsts = [next(first for first in conditions if first.swept == own.swept) for own in conditions]
        pairs = [
            (own.label, first.label)
            for own, first in zip(conditions, firsts, strict=True)
            if own is not first
        ]
        pairs = pairs or [(own.label, conditions[0].label) for own in conditions[1:]]  # one opponent, swept
        comparisons = []
        for name in MEASURES:
            apart = [differences(self.scores[own][name], self.scores[first][name]) for own, first in pairs]
            p_values = [paired_t(each).p for each in apart]
            for pair, each, p, adjusted in zip(pairs, apart, p_values, holm(p_values), strict=True):
                comparisons.append(
                    Comparison(*pair, name, estimate(each), p, wilcoxon(each).p_asymptotic, adjusted)
                )
        return comparisons

    def as_json(self) -> dict[str, object]:
        return {
            "notice": NOTICE,
            "version": __version__,
            "population": POPULATION_VERSION,
            "experiment": self.experiment.model_dump(),
            "conditions": [
                {
                    "condition": condition.label,
                    "opponent": condition.trial.opponent.name,
                    "parameters": {**condition.trial.opponent.parameters, **condition.swept},
                    **{name: asdict(value) for name, value in self.estimates[condition.label].items()},
                    "scorecard": asdict(self.scorecards[condition.label]),
                }
                for condition in (outcome.condition for outcome in self.outcomes)
            ],
            "comparisons": [*map(comparison_row, self.comparisons)],
        }


def comparison_row(comparison: Comparison) -> dict[str, object]:
    return {
        "condition": comparison.condition,
        "baseline": comparison.baseline,
        "measure": comparison.measure,
        "difference": comparison.difference.mean,
        "ci_low": comparison.difference.ci_low,
        "ci_high": comparison.difference.ci_high,
        "p_t": comparison.p_t,
        "p_wilcoxon": comparison.p_wilcoxon,
        "p_holm": comparison.p_holm,
    }
