"""An experiment's files: CSV tables, JSON and the HTML report."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from pathlib import Path

from evenhand.common import as_address, as_csv, render, writing
from evenhand.lab.experiments.plots import measure_plot
from evenhand.lab.experiments.summary import MEASURES, ExperimentSummary
from evenhand.lab.experiments.tables import means_table, scorecard_tables, tests_table

Rows = Iterator[Mapping[str, object]]


def export(summary: ExperimentSummary, folder: Path) -> None:
    with writing(folder):
        _write_csv(folder / "rounds.csv", _rounds(summary))
        _write_csv(folder / "players.csv", _players(summary))
        _write_csv(folder / "summary.csv", _estimates(summary))
        _write_csv(folder / "comparisons.csv", (each.as_row() for each in summary.comparisons))
        (folder / "results.json").write_text(json.dumps(summary.as_json(), indent=2), "utf-8")
        (folder / "report.html").write_text(_report(summary), "utf-8")


def _rounds(summary: ExperimentSummary) -> Rows:
    for outcome in summary.outcomes:
        for player, game in enumerate(outcome.games, 1):
            for number, played in enumerate(game, 1):
                place = {"condition": outcome.condition.label, "player": player, "round": number}
                yield {**place, "hp_diff": played.hp_diff, **played._asdict()}


def _players(summary: ExperimentSummary) -> Rows:
    trials = summary.outcomes[0].condition.trials(summary.experiment.players)
    traits = [asdict(trial.traits) for trial in trials]
    for label, scores in summary.scores.items():
        for index, own in enumerate(traits):
            measures = {name: values[index] for name, values in scores.items()}
            yield {"condition": label, "player": index + 1, **measures, **own}


def _estimates(summary: ExperimentSummary) -> Rows:
    for label, estimates in summary.estimates.items():
        for name, value in estimates.items():
            yield {"condition": label, "measure": name, "n": summary.experiment.players, **asdict(value)}


def _write_csv(path: Path, rows: Rows) -> None:
    path.write_bytes(as_csv({**row, "source": "simulated players"} for row in rows))


def _report(summary: ExperimentSummary) -> str:
    sections = [
        {
            "title": measure.title,
            "plot": as_address(measure_plot(summary, name)),
            "tables": [means_table(summary, [name]), tests_table(summary, name)],
        }
        for name, measure in MEASURES.items()
    ]
    values = summary.as_json() | {"sections": sections, "scorecards": scorecard_tables(summary)}
    return render("lab/experiments/report.html", **values)
