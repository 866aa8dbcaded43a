"""A player's record over weeks: its pages, replays, exports and deletion."""

import csv
import io
import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest
from playing import new_game, play_at_random, progress_page, punched_round
from stage import browsing, get, serving, stored, wait_for_phase
from support import refusal, run, soon

import evenhand
from evenhand.health import Moved, Segments, Tally
from evenhand.play.fight import GameRecord
from evenhand.player import Profile
from evenhand.report import player_report, read_record, record_csv, record_json, workouts_csv
from evenhand.store import Store, Workout, WorkoutRecorder

NAME = '=<img src=x>"&é'
WHOSE = urlencode({"player": NAME})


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


def test_what_is_not_there_is_explained():
    with serving() as address:
        for path in ("/progress?player=B", "/_record/csv?player=B", "/_replay/1/2", "/_replay/4/1/skeletons"):
            assert get(address, path).status == 404
        assert get(address, f"/_replay/{2**70}/1").status == 422
        assert get(address, f"/_record/delete?{WHOSE}").status == 405
        assert get(address, f"/progress?{WHOSE}&page=99").status == 200
        assert (
            get(address, f"/_record/delete?{WHOSE}", "POST", Origin="http://elsewhere.example").status == 403
        )
    assert Store().players() == [NAME]


def test_progress_replay_report_and_deletion_in_the_browser(games):
    with serving() as address, browsing(address) as page:
        page.wait_for_selector("#history-rows tr")
        page.click("#progress")
        assert page.inner_text("h1") == f"Progress of {NAME}"
        assert page.eval_on_selector_all("img", "all => all.map(one => one.naturalWidth > 0)") == [True] * 5

        for row, (played,) in ((0, games[1].records), (1, games[0].records)):
            page.locator("a:text('Replay')").nth(row).click()
            wait_for_phase(page, "replay")
            page.press("#replay-place", "End")
            page.wait_for_selector(f"#replay-time:text('{played.frames / 60:.1f} s')")
            assert page.locator(".hp b").all_inner_texts() == [str(played.player_hp), str(played.opponent_hp)]
            if played.moved:
                assert page.inner_text("#bal") == f"{evenhand.balance(*played.moved.filtered):.2f}"
            page.click("#replay-back")

        with page.expect_download() as download:
            page.click("a:text('JSON')")
        assert json.loads(download.value.path().read_bytes())["player"] == NAME
        page.click("a:text('Printable report')")
        assert page.inner_text("h1") == f"Movement report for {NAME}"
        assert "2026-11-16" in page.inner_text("body")
        page.go_back()

        page.click("summary:has-text('skeletons')")
        page.click("button:text('Delete the skeletons')")
        page.wait_for_selector("summary:has-text('skeletons')", state="detached")
        assert stored("SELECT count(*) FROM skeletons") + stored("SELECT count(*) FROM rounds") == [
            (0,),
            (4,),
        ]
        page.click("summary:has-text('this player')")
        page.click("button:text('Delete everything')")
        page.wait_for_selector("p:has-text('has been deleted')")
    assert stored("SELECT * FROM rounds") == []


def workout(program="slides", seconds=120, **more):
    began = datetime(2026, 1, 5, 12, tzinfo=UTC)
    moved = Moved(Segments(30, 10, 5, 5), Segments(40, 20, 9, 9))
    return Workout(
        program, began, began, seconds, Profile(), moved, Tally(seconds, met_seconds=seconds, kcal=7), **more
    )


def test_a_workout_counts_in_the_weeks_and_reports_and_goes_with_its_player():
    recorder = WorkoutRecorder("Player one", print)
    for seconds in (60, 120):
        recorder.save(workout("=<b>Game</b>", seconds))
    recorder.close()
    record = read_record(Store(), "Player one")
    (week,) = record.weeks
    assert (week.games, week.minutes, week.kcal, week.measurement.bal) == (1, 2, 7, pytest.approx(15 / 35))
    for page in (progress_page(record), player_report(record)):
        assert "<td>=&lt;b&gt;Game&lt;/b&gt;</td>" in page
    assert b"Player one,'=<b>Game</b>,2026-01-05T12:00:00+00:00,1," in workouts_csv(record)
    Store().delete("Player one")
    recorder.save(workout("=<b>Game</b>", 180))
    recorder.close()
    assert "Player one" not in Store().players()
    assert Store().workouts("Player one") == []


def test_a_workout_that_could_not_be_saved_is_saved_later():
    told = []
    recorder = WorkoutRecorder("Player one", told.append)
    with unwritable_records():
        recorder.save(workout())
        soon(lambda: told)
    recorder.save(workout(number=2))
    recorder.close()
    assert ["tried again" in told[0], told[1:]] == [True, ["It is in Player one's record."]]
    assert [each.number for each in Store().workouts("Player one")] == [1, 2]


@contextmanager
def unwritable_records():
    path, aside = Store().path, Store().path.with_name("aside")
    path.rename(aside)
    path.mkdir()
    yield
    path.rmdir()
    aside.rename(path)
