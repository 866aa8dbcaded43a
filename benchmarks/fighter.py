"""How long a round lasts with the built-in fighter: python benchmarks/fighter.py [ROUNDS]

The players are simulated. They are not people.
"""

import sys
from collections import deque

import numpy as np

from evenhand import load_character
from evenhand.body._motions import CROUCH, GUARD, STEP_FORWARD, STRIKES, Motion
from evenhand.body._recogniser import Recognition
from evenhand.body._skeleton import Sample
from evenhand.engine._fight import Fight
from evenhand.engine._names import FRAMES_PER_SECOND, Action, Kind
from evenhand.health._momentum import Moved
from evenhand.health._motion_table import MOTION_MOMENTUM
from evenhand.health._reading import Reading
from evenhand.match._records import RoundRecord, Settings
from evenhand.match._round import Round
from evenhand.opponents._roster import build_opponent
from evenhand.opponents._search import Budget

ITERATIONS = 3000
REACTION_FRAMES = 21  # 350 ms, from the start of an attack to a guard that the camera has seen
REACH = 250  # between the fighters' centres


class Boxer:
    """Walks into range, strikes with any limb, and guards some share of the attacks that it sees coming."""

    def __init__(self, guard_share: float, generator: np.random.Generator) -> None:
        self._guard_share = guard_share
        self._generator = generator
        self._seen: deque[int] = deque([Action.STAND] * REACTION_FRAMES, maxlen=REACTION_FRAMES)
        self._guards = False
        self._rest = 0

    def move(self, fight: Fight) -> Recognition:
        me, other = fight._fighters
        earlier = self._seen[0]
        self._seen.append(int(other["action"]))
        self._rest -= 1
        move = fight._setup["tables"]["moves"][0, 1, self._seen[0]]
        if self._seen[0] != earlier:
            self._guards = bool(move["damage"]) and self._generator.random() < self._guard_share
        if self._guards and not other["hit_confirm"] and not other["control"]:
            return Recognition(held=frozenset([GUARD, CROUCH] if move["kind"] == Kind.LOW else [GUARD]))
        if abs(me["x"] - other["x"]) > REACH:
            return Recognition(held=frozenset([STEP_FORWARD]))
        if self._rest > 0 or not me["control"]:
            return Recognition()
        self._rest = int(self._generator.integers(50, 110))
        strike: Motion = STRIKES[self._generator.integers(len(STRIKES))]
        return Recognition(begun=(strike,))


def play(opponent: str, guard_share: float, seed: int) -> RoundRecord:
    settings = Settings(load_character(), opponent, "body", seed)
    playing = Round(1, settings, build_opponent(opponent, Budget(ITERATIONS), seed), thinker=None)
    boxer = Boxer(guard_share, np.random.default_rng([seed, 1]))
    while not playing.fight.over:
        motions = boxer.move(playing.fight)
        moved = Moved(MOTION_MOMENTUM[motions.begun[0]]) if motions.begun else Moved()
        playing.feel(Reading(Sample(0, None), motions, moved))
        playing.step()
    return playing.record()


def main(rounds: int) -> None:
    print(f"Simulated players, not people. {rounds} rounds a row, {ITERATIONS:,} iterations a decision.")
    print("opponent     guards  seconds (least)  HpDiff")
    for opponent in ("pdahp", "mcts", "mcts-thesis"):
        for guard_share in (0.0, 0.5, 0.9):
            records = [play(opponent, guard_share, seed) for seed in range(rounds)]
            seconds = np.array([record.frames for record in records]) / FRAMES_PER_SECOND
            hp_diff = np.array([record.hp_diff for record in records])
            print(
                f"{opponent:12} {guard_share:6.0%} {seconds.mean():8.0f} {seconds.min():7.0f}"
                f" {hp_diff.mean():+7.0f} ± {hp_diff.std():.0f}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
