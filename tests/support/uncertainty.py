"""Movement whose uncertainty is tiny or huge, so that no calibration matters."""

from evenhand.body.recognition import Recognition
from evenhand.health import Moved, Reading, Segments, measurement_of
from tests.support.games import SOMEONE, new_game, start_fight, tick

SURE, UNSURE = Segments(*[1e-4] * 4), Segments(*[500] * 4)
RIGHT_HEAVY = Segments(right_arm=60, left_arm=40, right_leg=20, left_leg=20)


def measured(momentum, uncertainty, seconds=60):
    return measurement_of(Moved(momentum, momentum, uncertainty), seconds)


def after_moving(momentum, uncertainty, opponent="idle", **settings):
    game = start_fight(new_game(opponent, seconds=5, **settings))
    tick(game, reading=Reading(SOMEONE, Recognition(), Moved(momentum, momentum, uncertainty)))
    return game


def to_the_rounds_end(game):
    finished = len(game.records)
    while len(game.records) == finished:
        tick(game)
    return game
