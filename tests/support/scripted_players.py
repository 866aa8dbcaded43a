"""Players who strike every second or two, whatever the opponent does: one by keys, and one who stays put."""

from collections.abc import Callable, Iterator

import numpy as np

from evenhand.body import STRIKES
from evenhand.engine import Key, fighters_of, gap
from evenhand.health import REST, THESIS_TABLE
from evenhand.lab.players import SimulatedBody
from evenhand.opponents import choose_opponent
from evenhand.opponents.search import Budget
from evenhand.play.fight import GameSettings, Round, RoundRecord

# It gives the player's input for a frame each time that it is resumed.
Script = Callable[[Round, np.random.Generator], Iterator[None]]

ROLLOUTS = 200  # a decision
_PAUSE_FRAMES = 60, 120
_IN_REACH = 90  # pixels


def by_keys(playing: Round, random: np.random.Generator) -> Iterator[None]:
    """Walks up to the opponent, and punches or kicks."""
    while True:
        for _ in range(random.integers(*_PAUSE_FRAMES)):
            me, other = fighters_of(playing.fight)
            toward = Key.RIGHT if me.front else Key.LEFT
            playing.keys.update(toward if gap(me, other) > _IN_REACH else 0)
            yield
        playing.keys.update(Key.A if random.random() < 0.5 else Key.B)
        yield


def staying_put(playing: Round, random: np.random.Generator) -> Iterator[None]:
    """Punches with either arm, and never steps or guards."""
    body, punches = SimulatedBody(playing, THESIS_TABLE), [one.name for one in STRIKES if one.limb == "arm"]
    while True:
        for move in [REST] * random.integers(*_PAUSE_FRAMES) + [punches[random.integers(len(punches))]]:
            body.make(move)
            yield


def scripted_game(settings: GameSettings, script: Script) -> list[RoundRecord]:
    opponent = choose_opponent(settings.opponent).build(
        Budget(ROLLOUTS), settings.seed, profile=settings.profile
    )
    random, records = np.random.default_rng(settings.seed), []
    for number in range(1, settings.rounds + 1):
        playing = Round(number, settings, opponent, executor=None)
        inputs = script(playing, random)
        while not playing.fight.over:
            next(inputs)
            playing.step()
        records.append(playing.record())
    return records
