"""Pad work counts as exercise, and never as evenness."""

import json

import pytest

from evenhand.report import player_report, plots, read_record, record_csv, record_json
from evenhand.store import Store
from tests.support.games import progress_page
from tests.support.pad_records import assessed_fight, assessed_pad_work, save_all
from tests.support.records import csv_rows

PAD_COLUMNS = ["pad_level", "pad_calls", "pad_hits", "pad_best_run"]


@pytest.fixture
def figures(monkeypatch):
    """Plots are kept as they are, and not drawn."""
    monkeypatch.setattr(plots, "as_address", (kept := []).append)
    return kept


@pytest.fixture
def record():
    """A week of both, and then a week of pad work alone."""
    save_all(assessed_fight("A", day=3), assessed_pad_work("A", day=4), assessed_pad_work("A", day=10))
    return read_record(Store(), "A")


def test_exports_have_hits_and_no_hit_points_and_weeks_have_only_the_fights_bal(record):
    fought, worked, _ = csv_rows(record_csv(record))
    assert list(worked)[-4:] == PAD_COLUMNS
    assert [[row[name] for name in PAD_COLUMNS] for row in (fought, worked)] == [[""] * 4, [*"4643"]]
    assert [worked[name] for name in ("player_hp", "opponent_hp", "hp_diff", "bal")] == ["", "", "", "1.0"]
    exported = json.loads(record_json(record))
    (fought, worked, _), (both, alone) = exported["rounds"], exported["weeks"]
    assert (worked["hp_diff"], worked["pad_hits"], fought["pad_hits"]) == (None, 4, None)
    assert (both["bal"], both["left_arm"], alone["bal"]) == (fought["bal"], fought["left_arm"], None)
    assert both["minutes"] == 2 * both["pad_minutes"] == 2 * alone["minutes"]
    assert both["health"]["kcal"] == pytest.approx(2 * fought["health"]["kcal"])


def test_plots_of_the_sides_are_as_without_pad_work(record, figures):
    save_all(assessed_fight("B", day=3))
    drawn = []
    for each in (record, read_record(Store(), "B")):
        figures.clear()
        assert len(list(plots.weekly_plots(each, plots.ON_PAPER))) == 5
        drawn.append([line.get_xydata().tolist() for figure in figures for line in figure.axes[0].lines])
    assert drawn[0] == drawn[1] != []


def test_a_record_of_pad_work_alone_compares_no_sides(figures):
    save_all(assessed_pad_work("A"))
    record = read_record(Store(), "A")
    for page in (player_report(record), progress_page(record)):
        for words in ("Pad work", "Hit 4 of 6", "only pad work", "the coach chooses the sides", ">1.00"):
            assert words in page
        for words in ("0 : 0", "almost nothing moved", "Bal here is against", "Bal (1 is even)"):
            assert words not in page
