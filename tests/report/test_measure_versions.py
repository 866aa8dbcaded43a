"""Records by two versions of the measure: each keeps its figures, and no trend joins them unmarked."""

import csv
import io
import json
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from playing import progress_page, punched_round
from stage import browsing, serving, stored, wait_for_phase
from support import PROJECT

from evenhand.health import MEASURE_VERSION, Moved, Segments
from evenhand.play.fight import GameRecord
from evenhand.player import Profile
from evenhand.report import player_report, plots, read_record, record_csv, record_json, workouts_csv
from evenhand.store import Store, Workout, restore
from evenhand.study import Results, Study, export_files

PLAYER = "Player one"


def sample(name, path):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript((PROJECT / f"tests/data/{name}.sql").read_text("utf-8"))
    return path


def change(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement, values)


def rows(table):
    return list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"))))


@pytest.fixture(scope="module")
def game():
    return punched_round(Profile(), seconds=8)


@pytest.fixture
def record(game):
    """The last release's record, with workouts in January and a round on 3 November. Then two new rounds."""
    sample("schema_3", Store().path)
    for _ in range(2):
        Store().save(GameRecord(PLAYER, game.settings, game.records))
    for session, day in enumerate((3, 3, 6, 17), 1):
        ended = f"2026-11-{day:02}T12:00:00+00:00"
        change(Store().path, "UPDATE rounds SET ended_at = ? WHERE session_id = ?", ended, session)
    return read_record(Store(), PLAYER)


def test_a_round_and_a_workout_keep_their_uncertainty_and_version(game):
    session = GameRecord(PLAYER, game.settings, game.records)
    Store().save(session)
    assert Store().sessions(PLAYER, 1) == [session]
    (played,), (entry,) = game.records, Store().round_summaries(PLAYER)
    assert any(played.moved.uncertainty)
    assert entry.measurement == played.measurement == played.measurements_so_far()[-1]

    began = datetime(2026, 1, 5, 12, tzinfo=UTC)
    workout = Workout("slides", began, began, 8, Profile(), played.moved, played.tally)
    resting = replace(workout, number=2, moved=Moved(*[Segments(0.03, 0.01)] * 3))
    for each in (workout, resting):
        Store().save_workout(PLAYER, each, continues=False)
    assert Store().workouts(PLAYER) == [workout, resting]
    assert stored("SELECT measure_version, bal FROM workouts ORDER BY number") == [
        (MEASURE_VERSION, played.measurement.bal),
        (MEASURE_VERSION, None),
    ]


def test_an_old_round_keeps_its_bal_however_little_moved():
    sample("schema_3", Store().path)
    slight = "right_arm = 0.04, left_arm = 0.01, right_leg = 0, left_leg = 0, bal = 0.25"
    change(Store().path, f"UPDATE rounds SET {slight} WHERE session_id = 1")
    measurement = Store().round_summaries(PLAYER)[0].measurement
    assert (measurement.bal, measurement.bal_range, measurement.weaker_limbs) == (0.25, None, [])


@pytest.mark.parametrize("schema", [1, 2, 3])
def test_a_back_up_of_an_earlier_schema_opens_whole(home, tmp_path, schema):
    old = sample(f"schema_{schema}", tmp_path / "old.sqlite")
    with closing(sqlite3.connect(old)) as database:
        before = database.execute("SELECT * FROM rounds").fetchall()
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as archive:
        archive.write(old, "evenhand.sqlite")
        archive.write(sample("study_3", tmp_path / "study.sqlite"), "studies/old.sqlite")
    restore(tmp_path / "old.zip")
    record = read_record(Store(), PLAYER)
    assert [row[: len(before[0])] for row in stored("SELECT * FROM rounds")] == before
    assert {each.measure_version for each in (*record.entries, *record.workouts)} == {1}
    assert "Do not compare them with later play" in progress_page(record)
    findings = Results(Study(home / "studies/old.sqlite")).findings()
    assert findings["measure_versions"] == [1]
    assert not [notice for notice in findings["notices"] if "measure of movement" in notice]


def test_exports_give_the_version_and_the_ranges_after_the_earlier_columns(record):
    old, by_keys, new, _ = table = rows(record_csv(record))
    assert [row["measure_version"] for row in table] == ["1", "", *[str(MEASURE_VERSION)] * 2]
    assert list(new).index("measure_version") == list(new).index("caveats") + 1
    assert old["bal"]
    for name in ("bal", "bal_to_target", "left_arm"):
        assert float(new[f"{name}_low"]) < float(new[name]) < float(new[f"{name}_high"])
        assert old[f"{name}_low"] == by_keys[f"{name}_low"] == ""
    assert {row["measure_version"] for row in rows(workouts_csv(record))} == {"1"}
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


def test_the_menu_the_progress_page_and_the_replays_mark_the_earlier_measure(record):
    with serving() as address, browsing(address) as page:
        page.wait_for_selector("#history-note:has-text('earlier measure')")
        games = page.locator("#history-rows tr").all_inner_texts()
        assert [("(0." in each, "†" in each) for each in games][:3] == [(True, False)] * 2 + [(False, False)]
        assert games[3].endswith("†")
        page.click("#progress")
        assert "Do not compare figures across that line" in page.inner_text("#measure-note")
        likely = "likely {:.2f} to {:.2f}".format(*record.entries[-1].measurement.bal_range)
        for row, words in ((0, likely), (3, "by the earlier measure")):
            page.locator("a:text('Replay')").nth(row).click()
            wait_for_phase(page, "replay")
            page.press("#replay-place", "End")
            page.wait_for_selector(f"#bal-range:text('{words}')")
            page.click("#replay-back")


def test_a_study_that_spans_the_change_says_so(tmp_path):
    study = Study(sample("study_3", tmp_path / "old.sqlite"))
    before = export_files(Results(study))
    change(
        study.store.path,
        "UPDATE rounds SET measure_version = 2, uncertainty_left_arm = 1 WHERE session_id IN "
        "(SELECT sessions.id FROM sessions JOIN players ON players.id = player_id WHERE name = 'P002')",
    )
    files = export_files(Results(study))
    assert b"the measure of movement changed during this study" in files["report.html"]
    assert b"changed during this study" not in before["report.html"]
    bals = [row for row in rows(files["long.csv"]) if row["measure"] == "bal" and row["score"]]
    assert {(row["participant"], row["measure_versions"], bool(row["bal_low"])) for row in bals} == {
        ("P001", "1", False),
        ("P002", "2", True),
    }
    rounds = rows(files["rounds.csv"])
    assert {row["measure_version"] for row in rounds if row["bal"]} == {"1", "2"}
    assert list(rounds[0]).index("source") == list(rounds[0]).index("left_leg") + 1
