"""One simulated player's game against one opponent."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from evenhand.engine._names import FRAMES_PER_SECOND
from evenhand.health._balance import Segments, balance
from evenhand.health._motion_table import MotionTable
from evenhand.lab._body import SimulatedBody
from evenhand.lab._player import SimulatedPlayer
from evenhand.lab._population import FROZEN, Population, Traits, draw_traits
from evenhand.lab._preferences import Preferences
from evenhand.match._records import RoundRecord, Settings
from evenhand.match._round import Round
from evenhand.opponents._roster import Choice
from evenhand.opponents._search import Budget

PUBLISHED_ITERATIONS = 130  # what the Java MctsAi manages in a decision's time


class RoundResult(NamedTuple):
    seconds: float
    player_hp: int
    opponent_hp: int
    hp_gap: float  # the mean, over the round's frames, of the absolute difference in HP
    bal: float
    right_arm: float
    left_arm: float
    right_leg: float
    left_leg: float

    @property
    def hp_diff(self) -> int:
        return self.player_hp - self.opponent_hp

    @property
    def momentum(self) -> Segments:
        return Segments(self.right_arm, self.left_arm, self.right_leg, self.left_leg)


@dataclass(frozen=True)
class Trial:
    """All that the result depends on. The seed and the player's number give the same player everywhere."""

    settings: Settings
    opponent: Choice
    iterations: int
    momenta: MotionTable  # of the player's body
    player: int
    population: Population = FROZEN

    @property
    def traits(self) -> Traits:
        return draw_traits(self._stream(0), self.population)

    def run(self) -> list[RoundResult]:
        return [result for _, result in self.rounds()]

    def rounds(self) -> Iterator[tuple[RoundRecord, RoundResult]]:
        traits, seed = self.traits, int(self._stream(1).integers(2**63))
        opponent = self.opponent.build(Budget(self.iterations), seed, self.settings.motion_database)
        player = SimulatedPlayer(traits, Preferences(traits, self._stream(2)), self._stream(3))
        for number in range(1, self.settings.rounds + 1):
            yield self._play(Round(number, self.settings, opponent, thinker=None), player)
            player.begin_round()

    def _play(self, playing: Round, player: SimulatedPlayer) -> tuple[RoundRecord, RoundResult]:
        fight, body, gaps = playing.fight, SimulatedBody(playing, self.momenta), 0
        while not fight.over:
            body.make(player.move(fight))
            player.feel(playing.step())
            own, other = fight.hp
            gaps += abs(own - other)
        seconds, momentum = fight.frame / FRAMES_PER_SECOND, playing.moved.filtered
        return playing.record(), RoundResult(
            seconds, *fight.hp, gaps / fight.frame, balance(*momentum), *momentum
        )

    def _stream(self, purpose: int) -> np.random.Generator:
        return np.random.default_rng(
            np.random.SeedSequence(self.settings.seed, spawn_key=(self.player, purpose))
        )
