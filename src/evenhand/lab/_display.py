"""A summary as tables for people to read, in the terminal or in the report."""

from typing import NamedTuple

from evenhand.lab._summary import MEASURES, NOTICE, Summary
from evenhand.stats._samples import Estimate


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]

    def as_text(self) -> str:
        lines = [self.header, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        padded = ("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
        return "\n".join([self.title, *padded])


def means_table(summary: Summary, measures: list[str]) -> Table:
    players = summary.experiment.players
    return Table(
        f"Mean ± SD [95% interval] over {players} player{'s' * (players > 1)}. {NOTICE}",
        ["Condition", *(MEASURES[name].title for name in measures)],
        [
            [label, *(_described(estimates[name], MEASURES[name].decimals) for name in measures)]
            for label, estimates in summary.estimates.items()
        ],
    )


def scorecard_tables(summary: Summary) -> list[Table]:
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


def tests_table(summary: Summary, measure: str) -> Table:
    title, decimals, _ = MEASURES[measure]
    return Table(
        f"{title}: paired tests. {NOTICE}",
        ["Condition", "Against", "Difference [95% interval]", "p, t", "p, Holm", "p, Wilcoxon"],
        [
            [
                compared.condition,
                compared.baseline,
                _signed(compared.difference, decimals),
                *map(_p, (compared.p_t, compared.p_holm, compared.p_wilcoxon)),
            ]
            for compared in summary.comparisons
            if compared.measure == measure
        ],
    )


def _joined(form: str, *numbers: float | None) -> str:
    return ", ".join("-" if number is None else format(number, form) for number in numbers)


def _described(value: Estimate, decimals: int) -> str:
    spread = "" if value.sd is None else f" ± {value.sd:.{decimals}f}"
    return f"{value.mean:.{decimals}f}{spread}{_interval(value, decimals)}"


def _signed(value: Estimate, decimals: int) -> str:
    return f"{value.mean:+.{decimals}f}{_interval(value, decimals)}"


def _interval(value: Estimate, decimals: int) -> str:
    return "" if value.sd is None else f" [{value.ci_low:.{decimals}f}, {value.ci_high:.{decimals}f}]"


def _p(value: float | None) -> str:
    return "-" if value is None else "<.001" if value < 0.001 else f"{value:.3f}".removeprefix("0")
