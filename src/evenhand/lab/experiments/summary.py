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

    def as_row(self) -> dict[str, object]:
        names = {"condition": self.condition, "baseline": self.baseline, "measure": self.measure}
        mean = self.difference
        difference = {"difference": mean.mean, "ci_low": mean.ci_low, "ci_high": mean.ci_high}
        return {**names, **difference, "p_t": self.p_t, "p_wilcoxon": self.p_wilcoxon, "p_holm": self.p_holm}


@dataclass(frozen=True)
class ExperimentSummary:
    experiment: Experiment
    outcomes: list[Outcome]

    @cached_property
    def scores(self) -> dict[str, dict[str, list[float]]]:
        """Each player's score, by condition and then by measure."""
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
        pairs = []
        for own in conditions:
            if (first := next(each for each in conditions if each.swept == own.swept)) is not own:
                pairs.append((own.label, first.label))
        pairs = pairs or [(own.label, conditions[0].label) for own in conditions[1:]]  # one opponent, swept
        comparisons = []
        for name in MEASURES:
            diffs = [differences(self.scores[own][name], self.scores[first][name]) for own, first in pairs]
            p_values = [paired_t(each).p for each in diffs]
            for pair, each, p, adjusted in zip(pairs, diffs, p_values, holm(p_values), strict=True):
                p_ranks = wilcoxon(each).p_asymptotic
                comparisons.append(Comparison(*pair, name, estimate(each), p, p_ranks, adjusted))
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
            "comparisons": [each.as_row() for each in self.comparisons],
        }
