"""`evenhand export` and `evenhand delete`"""

import json

import pytest

import evenhand
from evenhand.player import Profile
from evenhand.store import Store
from tests.support.commands import refusal, run
from tests.support.games import new_game, play_at_random, punched_round
from tests.support.records import NAME


@pytest.fixture(scope="module")
def games():
    by_keys = play_at_random(new_game("pdahp", "keyboard", rounds=1, seconds=5), seed=1)
    return punched_round(Profile(keeps_skeletons=True, weight_kg=60), seconds=8), by_keys


def test_exported_skeletons_give_the_rounds_figures_again(games, tmp_path):
    assert run("export", NAME, "--out", tmp_path / "out").returncode == 0
    assert len(list((tmp_path / "out").iterdir())) == 6
    again = evenhand.analyze(tmp_path / "out/skeletons-game-1-round-1.csv", weight=60)
    (played,) = games[0].records
    assert again.momentum == pytest.approx(played.moved.filtered._asdict(), abs=0.01)
    assert again.health.motions == played.tally.motions == {"punch_left": 1, "punch_right": 3}
    assert again.health.kcal == pytest.approx(played.tally.kcal, rel=0.01)


def test_delete_needs_a_known_player_and_a_yes():
    assert "no record of a player named 'B'" in refusal("delete", "B", "--yes")
    assert run("delete", NAME).returncode == 1
    assert Store().players() == [NAME]
    assert json.loads(run("delete", NAME, "--yes", "--json").stdout) == {"deleted": NAME}
    assert Store().players() == []
