"""`evenhand export` and `evenhand delete`"""

import json

import pytest

import evenhand
from evenhand.store import Store
from tests.support.commands import refusal, run
from tests.support.records import NAME, game_by_body, save_two_weeks


def test_exported_skeletons_give_the_rounds_figures_again(tmp_path):
    save_two_weeks()
    assert run("export", NAME, "--out", tmp_path / "out").returncode == 0
    assert len(list((tmp_path / "out").iterdir())) == 6
    again = evenhand.analyze(tmp_path / "out/skeletons-game-1-round-1.csv", weight=60)
    (played,) = game_by_body().records
    assert again.momentum == pytest.approx(played.moved.filtered._asdict(), abs=0.01)
    assert again.health.motions == played.tally.motions == {"punch_left": 1, "punch_right": 3}
    assert again.health.kcal == pytest.approx(played.tally.kcal, rel=0.01)


def test_delete_needs_a_known_player_and_a_yes():
    save_two_weeks()
    assert "no record of a player named 'B'" in refusal("delete", "B", "--yes")
    assert run("delete", NAME).returncode == 1
    assert Store().players() == [NAME]
    assert json.loads(run("delete", NAME, "--yes", "--json").stdout) == {"deleted": NAME}
    assert Store().players() == []
