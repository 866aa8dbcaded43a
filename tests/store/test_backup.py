"""Back-up and restore."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from evenhand import InputError, StoreError
from evenhand.cli import doctor_checks
from evenhand.play.fight import GameRecord
from evenhand.store import Store, back_up, held_open, restore
from tests.support.commands import refusal, run
from tests.support.games import new_game, play_at_random
from tests.support.studies import create_study, skip_to


@pytest.fixture
def archive(home, tmp_path):
    game = play_at_random(new_game(rounds=1, seconds=5), seed=1)
    Store().save(GameRecord("Player one", game.settings, game.records))
    (home / "maps").mkdir()
    (home / "maps/私の.toml").write_text("# mine")
    study = create_study(tmp_path)
    with held_open(study.store.path):  # so that the answer is only in the log
        study.answer(skip_to(study, "P001", 1), "age", 20)
        back_up(tmp_path / "all.zip")
    return tmp_path / "all.zip"


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_a_back_up_mends_a_damaged_home_and_sets_it_aside(home, archive, tmp_path):
    sessions = Store().sessions("Player one", 9)
    assert "give a new name" in refusal("backup", archive)
    (home / "maps/later.toml").write_text("# later")
    Store().path.write_bytes(b"damaged" * 1000)
    assert "cannot be backed up" in refusal("backup", tmp_path / "other.zip")
    with pytest.raises(StoreError, match="`evenhand restore` brings back"):
        doctor_checks.storage()
    done = json.loads(run("restore", archive, "--json").stdout)
    assert done["files"] == ["evenhand.sqlite", "maps/私の.toml", "studies/trial.sqlite"]
    assert Store().sessions("Player one", 9) == sessions
    with create_study(tmp_path).reading() as register:
        assert [each.answer for each in register.answers()] == [20]
    assert (home / done["replaced"] / "maps/later.toml").read_text() == "# later"
    assert doctor_checks.storage().endswith("Sound databases: 2.")


def test_a_faulty_back_up_changes_nothing(home, archive, tmp_path):
    with closing(sqlite3.connect(tmp_path / "newer")) as database:
        database.execute("PRAGMA user_version = 99")
    before, faulty = contents(home), tmp_path / "faulty.zip"
    for name, content, cause in (
        ("../outside.toml", b"", "not a back-up"),
        ("maps/../../outside.toml", b"", "not a back-up"),
        ("evenhand.sqlite", b"damaged" * 1000, "evenhand.sqlite: damaged"),
        ("studies/a.sqlite", (tmp_path / "newer").read_bytes(), "a newer Evenhand"),
    ):
        with zipfile.ZipFile(faulty, "w") as written:
            written.writestr(name, content)
        with pytest.raises(InputError, match=cause):
            restore(faulty)
    faulty.write_bytes(archive.read_bytes()[:-30])
    with pytest.raises(InputError, match="damaged, or not a zip"):
        restore(faulty)
    with held_open(home / "studies/trial.sqlite"), pytest.raises(StoreError, match="Stop Evenhand"):
        restore(archive)
    assert contents(home) == before
