"""A summary as tables for people to read, in the terminal or in the report."""

from typing import NamedTuple

from evenhand.common import figure, format_table, p_text
from evenhand.lab.experiments.summary import MEASURES, NOTICE, ExperimentSummary
from evenhand.stats import MeanEstimate


class ResultTable(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]

    def as_text(self) -> str:
        return f"{self.title}\n{format_table([self.header, *self.rows])}"


def summary_text(summary: ExperimentSummary) -> str:
    """The main tables, for the terminal."""
    pairs = ["bal", "round_bal"], ["hp_diff", "hp_gap"], ["wins", "seconds"]
    tables = [means_table(summary, pair) for pair in pairs] + scorecard_tables(summary)
    tables += [tests_table(summary, measure) for measure in ("bal", "hp_diff")]
    return "\n\n".join(table.as_text() for table in tables if table.rows)


def means_table(summary: ExperimentSummary, measures: list[str]) -> ResultTable:
    players = summary.experiment.players
    return ResultTable(
        f"Mean ± SD [95% interval] over {players} player{'s' * (players > 1)}. {NOTICE}",
        ["Condition", *(MEASURES[name].title for name in measures)],
        [
            [label, *(_described(estimates[name], MEASURES[name].decimals) for name in measures)]
            for label, estimates in summary.estimates.items()
        ],
    )


def scorecard_tables(summary: ExperimentSummary) -> list[ResultTable]:
    header = ["Condition", "Players who learn", "Players who do not"]
    balance = ResultTable(f"Imbalance (1 − Bal) of a session, and of a round. {NOTICE}", header, [])
    header = ["Condition", "Land: balancing, unbalancing", "Final HP gap, by skill"]
    fight = ResultTable(f"The fight. {NOTICE}", [*header, "Attacks a minute", "Commonest"], [])
    for label, card in summary.scorecards.items():
        learners = _joined(".3f", card.learners_imbalance, card.learners_round_imbalance)
        others = _joined(".3f", card.others_imbalance, card.others_round_imbalance)
        balance.rows.append([label, learners, others])
        landed = _joined(".0%", card.balancing_landed, card.unbalancing_landed)
        attacks = figure(card.attacks_a_minute, ".1f"), figure(card.commonest_attack, ".0%")
        fight.rows.append([label, landed, _joined(".1f", *card.final_gap_by_skill), *attacks])
    return [balance, fight]


def tests_table(summary: ExperimentSummary, measure: str) -> ResultTable:
    title, decimals, _ = MEASURES[measure]
    header = ["Condition", "Against", "Difference [95% interval]", "p, t", "p, Holm", "p, Wilcoxon"]
    rows = []
    for each in summary.comparisons:
        if each.measure == measure:
            difference = f"{each.difference.mean:+.{decimals}f}{_interval(each.difference, decimals)}"
            p_values = map(p_text, (each.p_t, each.p_holm, each.p_wilcoxon))
            rows.append([each.condition, each.baseline, difference, *p_values])
    return ResultTable(f"{title}: paired tests. {NOTICE}", header, rows)


def _joined(form: str, *numbers: float | None) -> str:
    return ", ".join(figure(number, form) for number in numbers)


def _described(value: MeanEstimate, decimals: int) -> str:
    spread = "" if value.sd is None else f" ± {value.sd:.{decimals}f}"
    return f"{value.mean:.{decimals}f}{spread}{_interval(value, decimals)}"


def _interval(value: MeanEstimate, decimals: int) -> str:
    return "" if value.sd is None else f" [{value.ci_low:.{decimals}f}, {value.ci_high:.{decimals}f}]"
