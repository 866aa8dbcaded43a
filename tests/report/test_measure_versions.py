"""Records by two versions of the measure: each keeps its figures, and no trend joins them unmarked."""

import json
from dataclasses import replace

import pytest

from evenhand.health import MEASURE_VERSION
from evenhand.play.fight import GameRecord
from evenhand.player import Profile
from evenhand.report import player_report, plots, read_record, record_csv, record_json, workouts_csv
from evenhand.store import Store
from tests.support.database import execute, load_sample
from tests.support.games import progress_page, punched_round
from tests.support.records import PLAYER, csv_rows


@pytest.fixture(scope="module")
def game():
    return punched_round(Profile(), seconds=8)


@pytest.fixture
def record(game):
    """The last release's record, with workouts in January and a round on 3 November. Then two new rounds."""
    load_sample("schema_3", Store().path)
    for _ in range(2):
        Store().save(GameRecord(PLAYER, game.settings, game.records))
    for session, day in enumerate((3, 3, 6, 17), 1):
        ended = f"2026-11-{day:02}T12:00:00+00:00"
        execute(Store().path, "UPDATE rounds SET ended_at = ? WHERE session_id = ?", ended, session)
    return read_record(Store(), PLAYER)


def test_exports_give_the_version_and_the_ranges_after_the_earlier_columns(record):
    old, by_keys, new, _ = table = csv_rows(record_csv(record))
    assert [row["measure_version"] for row in table] == ["1", "", *[str(MEASURE_VERSION)] * 2]
    assert list(new).index("measure_version") == list(new).index("caveats") + 1
    assert old["bal"]
    for name in ("bal", "bal_to_target", "left_arm"):
        assert float(new[f"{name}_low"]) < float(new[name]) < float(new[f"{name}_high"])
        assert old[f"{name}_low"] == by_keys[f"{name}_low"] == ""
    assert {row["measure_version"] for row in csv_rows(workouts_csv(record))} == {"1"}
    _, mixed, latest = json.loads(record_json(record))["weeks"]
    assert (mixed["measure_versions"], mixed["bal_low"]) == ([1, MEASURE_VERSION], None)
    assert latest["bal_low"] < latest["bal"] < latest["bal_high"]


def test_no_line_of_a_plot_crosses_the_change(record, monkeypatch):
    figures = []
    monkeypatch.setattr(plots, "as_address", figures.append)
    assert len(list(plots.weekly_plots(record, plots.ON_PAPER))) == 5
    for figure in figures:
        (mark,) = (line for line in figure.axes[0].lines if line.get_label() == "new measure")
        for line in figure.axes[0].lines:
            if line.get_label() in ("the week", "left", "right"):
                assert len({x > mark.get_xydata()[0, 0] for x in line.get_xydata()[:, 0]}) == 1


def test_the_report_marks_the_change_and_one_version_alone_has_no_mark(record):
    assert "The measure changed on 2026-11-06" in player_report(record)
    assert player_report(record).count("<td>2026-11-02</td>") == 2
    new = replace(record, entries=record.entries[2:], workouts=[])
    for page in (player_report(new), progress_page(new)):
        assert "†" not in page
        assert "(likely " in page
