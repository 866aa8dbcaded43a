"""A player's record over weeks: its pages, replays, exports and deletion."""

import csv
import io
import json

import pytest

import evenhand
from evenhand.report import read_record, record_csv, record_json
from evenhand.store import Store
from tests.support.records import NAME, game_by_body, save_two_weeks


def test_the_weeks_add_up_their_rounds():
    save_two_weeks()
    (played,) = game_by_body().records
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
    save_two_weeks()
    rows = list(csv.DictReader(io.StringIO(record_csv(read_record(Store(), NAME)).decode("utf-8-sig"))))
    assert {row["player"] for row in rows} == {f"'{NAME}"}
    assert [bool(row["bal"] and row["kcal"]) for row in rows] == [True, True, True, False]
