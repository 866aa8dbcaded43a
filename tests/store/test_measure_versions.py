"""Each stored round keeps the figures of its own version of the measure."""

import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from evenhand.health import MEASURE_VERSION, Moved, Segments
from evenhand.play.fight import GameRecord
from evenhand.player import Profile
from evenhand.report import read_record
from evenhand.store import Store, Workout, restore
from evenhand.study import Results, Study
from tests.support.database import execute, load_sample, stored
from tests.support.games import progress_page
from tests.support.records import PLAYER, game_by_body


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


def test_a_round_and_a_workout_keep_their_uncertainty_and_version():
    game = game_by_body()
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
        Store().save_workout(PLAYER, each)
    assert Store().workouts(PLAYER) == [workout, resting]
    assert stored("SELECT measure_version, bal FROM workouts ORDER BY number") == [
        (MEASURE_VERSION, played.measurement.bal),
        (MEASURE_VERSION, None),
    ]


def test_an_old_round_keeps_its_bal_however_little_moved():
    load_sample("schema_3", Store().path)
    slight = "right_arm = 0.04, left_arm = 0.01, right_leg = 0, left_leg = 0, bal = 0.25"
    execute(Store().path, f"UPDATE rounds SET {slight} WHERE session_id = 1")
    measurement = Store().round_summaries(PLAYER)[0].measurement
    assert (measurement.bal, measurement.bal_range, measurement.weaker_limbs) == (0.25, None, [])


@pytest.mark.parametrize("schema", [1, 2, 3])
@pytest.mark.slow
def test_a_back_up_of_an_earlier_schema_opens_whole(home, tmp_path, schema):
    old = load_sample(f"schema_{schema}", tmp_path / "old.sqlite")
    with closing(sqlite3.connect(old)) as database:
        before = database.execute("SELECT * FROM rounds").fetchall()
    with zipfile.ZipFile(tmp_path / "old.zip", "w") as archive:
        archive.write(old, "evenhand.sqlite")
        archive.write(load_sample("study_3", tmp_path / "study.sqlite"), "studies/old.sqlite")
    restore(tmp_path / "old.zip")
    record = read_record(Store(), PLAYER)
    assert [row[: len(before[0])] for row in stored("SELECT * FROM rounds")] == before
    assert {each.measure_version for each in (*record.entries, *record.workouts)} == {1}
    assert "Do not compare them with later play" in progress_page(record)
    findings = Results(Study(home / "studies/old.sqlite")).findings()
    assert findings["measure_versions"] == [1]
    assert not [notice for notice in findings["notices"] if "measure of movement" in notice]
