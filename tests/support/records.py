"""Players' records, for the tests of reports and pages."""

import csv
import io
from functools import cache

from evenhand.play.fight import GameRecord
from evenhand.player import Profile
from evenhand.report import read_record
from evenhand.store import Store
from tests.support.database import execute, load_sample
from tests.support.games import new_game, play_at_random, punched_round

PLAYER = "Player one"


def csv_rows(table):
    return list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"))))


NAME = '=<img src=x>"&é'


@cache
def game_by_body():
    return punched_round(Profile(keeps_skeletons=True, weight_kg=60), seconds=8)


@cache
def game_by_keys():
    return play_at_random(new_game("pdahp", "keyboard", rounds=1, seconds=5), seed=1)


def save_two_weeks():
    """For NAME: three games by body, and then one by keyboard."""
    for game in [game_by_body()] * 3 + [game_by_keys()]:
        Store().save(GameRecord(NAME, game.settings, game.records))
    _date_in_november(3, 5, 17, 18)


def save_both_measures():
    """The last release's record, with workouts in January and a round on 3 November. Then two new rounds."""
    load_sample("schema_3", Store().path)
    game = game_by_body()
    for _ in range(2):
        Store().save(GameRecord(PLAYER, game.settings, game.records))
    _date_in_november(3, 3, 6, 17)
    return read_record(Store(), PLAYER)


def _date_in_november(*days):
    for session, day in enumerate(days, 1):
        ended = f"2026-11-{day:02}T12:00:00+00:00"
        execute(Store().path, "UPDATE rounds SET ended_at = ? WHERE session_id = ?", ended, session)
