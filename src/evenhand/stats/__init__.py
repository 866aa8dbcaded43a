"""Statistical tests, and the analysis of a long table of scores."""

from evenhand.stats.analysis import Findings, analyse, describe
from evenhand.stats.descriptive import MeanEstimate, differences, estimate, holm
from evenhand.stats.rank_tests import kruskal_wallis, wilcoxon
from evenhand.stats.report import report_page
from evenhand.stats.score_file import parse_range, read_scores
from evenhand.stats.scores import Score, Scores
from evenhand.stats.t_tests import MAX_PEOPLE, paired_t, people_needed

__all__ = [
    "MAX_PEOPLE", "Findings", "MeanEstimate", "Score", "Scores", "analyse", "describe", "differences",
    "estimate", "holm", "kruskal_wallis", "paired_t", "parse_range", "people_needed", "read_scores",
    "report_page", "wilcoxon",
]  # fmt: skip
