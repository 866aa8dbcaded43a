"""A summary as tables for people to read, in the terminal or in the report."""

from typing import NamedTuple

from evenhand.common import figure, format_table, p_text
from evenhand.lab.experiments.summary import MEASURES, NOTICE, ExperimentSummary
from evenhand.stats import MeanEstimate


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]

    def as_text(self) -> str:
        return f"{self.title}\n{format_table([self.header, *self.rows])}"


def means_table(summary: ExperimentSummary, measures: list[str]) -> Table:
    players = summary.experiment.players
    return Table(
        f"Mean ± SD [95% interval] over {players} player{'s' * (players > 1)}. {NOTICE}",
        ["Condition", *(MEASURES[name].title for name in measures)],
        [
            [label, *(_described(estimates[name], MEASURES[name].decimals) for name in measures)]
            for label, estimates in summary.estimates.items()
        ],
    )


def scorecard_tables(summary: ExperimentSummary) -> list[Table]:
    cards = summary.scorecards.items()
    return [
        Table(
            f"Imbalance (1 − Bal) of a session, and of a round. {NOTICE}",
            ["Condition", "Players who learn", "Players who do not"],
            [
                [
                    label,
                    _joined(".3f", card.learners_imbalance, card.learners_round_imbalance),
                    _joined(".3f", card.others_imbalance, card.others_round_imbalance),
                ]
                for label, card in cards
            ],
        ),
        Table(
            f"The fight. {NOTICE}",
            [
                "Condition",
                "Land: balancing, unbalancing",
                "Final HP gap, by skill",
                "Attacks a minute",
                "Commonest",
            ],
            [
                [
                    label,
                    _joined(".0%", card.balancing_landed, card.unbalancing_landed),
                    _joined(".1f", *card.final_gap_by_skill),
                    _joined(".1f", card.attacks_a_minute),
                    _joined(".0%", card.commonest_attack),
                ]
                for label, card in cards
            ],
        ),
    ]


def tests_table(summary: ExperimentSummary, measure: str) -> Table:
    title, decimals, _ = MEASURES[measure]
    return Table(
        f"{title}: paired tests. {NOTICE}",
        ["Condition", "Against", "Difference [95% interval]", "p, t", "p, Holm", "p, Wilcoxon"],
        [
            [
                compared.condition,
                compared.baseline,
                _signed(compared.difference, decimals),
                *map(p_text, (compared.p_t, compared.p_holm, compared.p_wilcoxon)),
            ]
            for compared in summary.comparisons
            if compared.measure == measure
        ],
    )


def _joined(form: str, *numbers: float | None) -> str:
    return ", ".join(figure(number, form) for number in numbers)


def _described(value: MeanEstimate, decimals: int) -> str:
    spread = "" if value.sd is None else f" ± {value.sd:.{decimals}f}"
    return f"{value.mean:.{decimals}f}{spread}{_interval(value, decimals)}"


def _signed(value: MeanEstimate, decimals: int) -> str:
    return f"{value.mean:+.{decimals}f}{_interval(value, decimals)}"


def _interval(value: MeanEstimate, decimals: int) -> str:
    return "" if value.sd is None else f" [{value.ci_low:.{decimals}f}, {value.ci_high:.{decimals}f}]"
