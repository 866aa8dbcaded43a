"""Games of pad work, and scripted players for them."""

from dataclasses import replace
from functools import cache

from evenhand import load_character
from evenhand.body import MOTIONS
from evenhand.health import BodyReader
from evenhand.play.coach import Demo, demo_frames
from evenhand.play.fight import PADS, Game, GameSettings, PadPlan, Phase
from evenhand.play.fight.pad_judge import FRAMES_TO_EXTENSION
from tests.support.games import reading_of
from tests.support.skeletons import samples_of_demo

character = cache(load_character)


def new_pad_game(level=5, shares=(0.5, 0.5), seed=1, rounds=1, seconds=30, **settings):
    plan = PadPlan(level, *shares)
    return Game(
        GameSettings(character(), PADS, "body", seed, rounds, seconds, pad_plan=plan, **settings), None
    )


@cache
def standing(*, legs):
    """A reading of somebody who stands still, with their legs in the picture or out of it."""
    sample = next(iter(samples_of_demo(demo_frames(Demo("punch", "left"), seated=False), view=0)))
    reading = BodyReader().read(sample)
    body = reading.motions.body
    return replace(reading, motions=replace(reading.motions, body=body if legs else replace(body, legs=[])))


def show(game, *names, legs=True):
    """One picture, in which these motions begin."""
    still, moving = standing(legs=legs), reading_of(*names)
    game.update(
        replace(still, motions=replace(still.motions, begun=moving.motions.begun), moved=moving.moved)
    )


def obedient(late=0, rename=lambda name: name):
    """A player whose limb is fully out this many frames after each call's beat."""

    def strikes(pads):
        return [
            rename(call.motion)
            for call in [*pads.judged, *pads.coming]
            if pads.frame + 1 + FRAMES_TO_EXTENSION[MOTIONS[call.motion].limb] == call.frame + late
        ]

    return strikes


def idle(pads):
    return []


def play_frame(game, player, legs=True):
    """There are pictures only where the player strikes, and enough besides to stay in view."""
    names = player(game.round.pads) if game.phase == Phase.FIGHT else []
    if names or game.phase_frames % 5 == 0:
        show(game, *names, legs=legs)
    game.tick()


def play_pads(game, player, legs=True):
    """To the results. Returns what was recorded of the first round."""
    while game.phase != Phase.RESULTS:
        game.proceed()
        play_frame(game, player, legs)
    return game.records[0].pad_work
