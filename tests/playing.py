"""Readings of a body, made by hand, and games played with them."""

import numpy as np
from acting import filmed

from evenhand import load_character
from evenhand.body._motions import ALL_MOTIONS, MOTIONS, POSTURES
from evenhand.body._skeleton import Sample, Skeleton
from evenhand.body.recognition import Recognition
from evenhand.coach._demos import Demo, performed
from evenhand.health._momentum import Moved
from evenhand.health._motion_table import THESIS_TABLE, momentum_of
from evenhand.health._reading import BodyReader, Reading
from evenhand.match._bout import played_back
from evenhand.match._game import Game, Phase
from evenhand.match._records import Settings
from evenhand.opponents._roster import choose_opponent
from evenhand.opponents._search import Budget

SOMEONE = Sample(0, Skeleton(0, np.zeros((20, 3)), np.ones(20, bool), has_depth=False))
NOBODY = Reading(Sample(0, None), Recognition(), Moved())


def doing(*names, signal=False):
    motions = [ALL_MOTIONS[name] for name in names]
    moved = Moved()
    for motion in motions:
        moved = moved.plus(Moved(metres := momentum_of(motion.name, THESIS_TABLE), metres.mirrored()))
    return Reading(SOMEONE, Recognition(tuple(motions), frozenset(motions) & set(POSTURES), signal), moved)


def new_game(opponent="idle", control="body", seed=1, character=None, **settings):
    settings = Settings(character or load_character(), opponent, control, seed, **settings)
    return Game(settings, choose_opponent(opponent).build(Budget(40), seed))


def tick(game, frames=1, reading=None):
    for _ in range(frames):
        game.feel(reading or doing())
        game.tick()


def fighting(game):
    game.proceed()
    while game.phase != Phase.FIGHT:
        tick(game)
    return game


def replay(settings, record):
    *_, bout = played_back(settings, record)
    return bout.fight


def play_at_random(game, seed):
    """To the results."""
    dice = np.random.default_rng(seed)
    while game.phase != Phase.RESULTS:
        game.proceed()
        game.round.keys.feel(int(dice.integers(128)))
        tick(game, reading=doing(*dice.choice(list(MOTIONS), dice.integers(3), replace=False)))
        tick(game, dice.integers(20))
    return game


def punched_round(profile, seconds=5):
    """A game of one round, read from the instructor's figure: two right punches for each left one."""
    frames = [performed(Demo("punch", side), seated=False) for side in ("right", "right", "left") * seconds]
    game, reader = fighting(new_game(rounds=1, seconds=seconds, profile=profile)), BodyReader()
    for sample in filmed(np.concatenate(frames), view=20):
        game.feel(reader.read(sample))
        game.tick()
        game.tick()
        if game.records:
            return game
    raise AssertionError("the round did not end")
