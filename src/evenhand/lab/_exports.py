"""An experiment's files: CSV tables, JSON and the HTML report."""

import base64
import csv
import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import jinja2

from evenhand._errors import InputError
from evenhand.lab._display import means_table, tests_table
from evenhand.lab._plots import as_svg, measure_plot
from evenhand.lab._summary import MEASURES, Summary, comparison_row

Rows = Iterator[Mapping[str, object]]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{error.filename or path}: cannot be written ({error.strerror}).") from None


def prepare_folder(folder: Path) -> None:
    """Find out before the work, and not after it, that the results have nowhere to go."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


def export(summary: Summary, folder: Path) -> None:
    with writing(folder):
        _write_csv(folder / "rounds.csv", _rounds(summary))
        _write_csv(folder / "players.csv", _players(summary))
        _write_csv(folder / "summary.csv", _estimates(summary))
        _write_csv(folder / "comparisons.csv", map(comparison_row, summary.comparisons))
        (folder / "results.json").write_text(json.dumps(summary.as_json(), indent=2), "utf-8")
        (folder / "report.html").write_text(_report(summary), "utf-8")


def _rounds(summary: Summary) -> Rows:
    for outcome in summary.outcomes:
        for player, game in enumerate(outcome.games, 1):
            for number, played in enumerate(game, 1):
                place = {"condition": outcome.condition.label, "player": player, "round": number}
                yield {**place, "hp_diff": played.hp_diff, **played._asdict()}


def _players(summary: Summary) -> Rows:
    traits = [
        asdict(trial.traits) for trial in summary.outcomes[0].condition.trials(summary.experiment.players)
    ]
    for label, scores in summary.scores.items():
        for index, own in enumerate(traits):
            yield {
                "condition": label,
                "player": index + 1,
                **{name: scores[name][index] for name in scores},
                **own,
            }


def _estimates(summary: Summary) -> Rows:
    for label, estimates in summary.estimates.items():
        for name, value in estimates.items():
            yield {"condition": label, "measure": name, "n": summary.experiment.players, **asdict(value)}


def _write_csv(path: Path, rows: Rows) -> None:
    """The byte order mark lets Excel read any script."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        for index, row in enumerate(rows):
            if index == 0:
                writer.writerow([*row, "source"])
            writer.writerow([*map(_as_text, row.values()), "simulated players"])


def _as_text(cell: object) -> object:
    """A spreadsheet must not run a file's name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _report(summary: Summary) -> str:
    template = jinja2.Template(Path(__file__).with_name("report.html").read_text("utf-8"), autoescape=True)
    sections = [
        {
            "title": measure.title,
            "plot": base64.b64encode(as_svg(measure_plot(summary, name))).decode(),
            "tables": [means_table(summary, [name]), tests_table(summary, name)],
        }
        for name, measure in MEASURES.items()
    ]
    return str(template.render(summary.as_json(), sections=sections))
