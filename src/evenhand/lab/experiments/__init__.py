"""Comparing opponents against simulated players, with statistics and a report."""

from evenhand.lab.experiments.cluster import play_on_cluster
from evenhand.lab.experiments.conditions import Condition, plan_conditions
from evenhand.lab.experiments.experiment import parse_sweeps, read_experiment
from evenhand.lab.experiments.exports import export
from evenhand.lab.experiments.forecast_accuracy import METHODS, forecast_errors
from evenhand.lab.experiments.plots import forecast_plot
from evenhand.lab.experiments.run import Outcome, run_conditions
from evenhand.lab.experiments.summary import ExperimentSummary
from evenhand.lab.experiments.tables import Table, means_table, scorecard_tables, tests_table
from evenhand.lab.experiments.trial import PUBLISHED_ITERATIONS, play_round
from evenhand.lab.experiments.workers import RESUME, all_cores, play_locally

__all__ = [
    "METHODS", "PUBLISHED_ITERATIONS", "RESUME", "Condition", "ExperimentSummary", "Outcome", "Table",
    "all_cores", "export", "forecast_errors", "forecast_plot", "means_table", "parse_sweeps",
    "plan_conditions", "play_locally", "play_on_cluster", "play_round", "read_experiment", "run_conditions",
    "scorecard_tables", "tests_table",
]  # fmt: skip
