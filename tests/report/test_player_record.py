"""A player's record over weeks: its pages, replays, exports and deletion."""

import csv
import io
import json
import sqlite3
from contextlib import closing

import pytest

import evenhand
from evenhand.play.fight import GameRecord
from evenhand.player import Profile
from evenhand.report import read_record, record_csv, record_json
from evenhand.store import Store
from tests.support.games import new_game, play_at_random, punched_round
from tests.support.records import NAME


@pytest.fixture(scope="module")
def games():
    by_keys = play_at_random(new_game("pdahp", "keyboard", rounds=1, seconds=5), seed=1)
    return punched_round(Profile(keeps_skeletons=True, weight_kg=60), seconds=8), by_keys


@pytest.fixture(autouse=True)
def _three_games_by_body_in_two_weeks_and_one_by_keyboard(home, games):
    by_body, by_keys = games
    for game in (by_body, by_body, by_body, by_keys):
        Store().save(GameRecord(NAME, game.settings, game.records))
    with closing(sqlite3.connect(Store().path)) as database, database:
        for game, day in enumerate((3, 5, 17, 18), 1):
            ended = f"2026-11-{day:02}T12:00:00+00:00"
            database.execute("UPDATE rounds SET ended_at = ? WHERE session_id = ?", [ended, game])


def test_the_weeks_add_up_their_rounds(games):
    (played,) = games[0].records
    first, last = json.loads(record_json(read_record(Store(), NAME)))["weeks"]
    assert [(week["monday"], week["games"]) for week in (first, last)] == [
        ("2026-11-02", 2),
        ("2026-11-16", 1),
    ]
    assert first["minutes"] == pytest.approx(16 / 60)
    assert first["health"]["kcal"] == pytest.approx(2 * played.tally.kcal)
    assert first["left_arm"] == pytest.approx(2 * played.moved.filtered.left_arm)
    assert first["bal"] == pytest.approx(evenhand.balance(*played.moved.filtered))


def test_the_csv_has_a_row_a_round_and_no_formula():
    rows = list(csv.DictReader(io.StringIO(record_csv(read_record(Store(), NAME)).decode("utf-8-sig"))))
    assert {row["player"] for row in rows} == {f"'{NAME}"}
    assert [bool(row["bal"] and row["kcal"]) for row in rows] == [True, True, True, False]
