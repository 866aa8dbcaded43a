"""One simulated player's game against one opponent."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import numpy as np

from evenhand.engine import FRAMES_PER_SECOND
from evenhand.health import MotionTable, Segments, balance
from evenhand.lab.experiments.strike_count import StrikeCount
from evenhand.lab.players import (
    FROZEN,
    Population,
    Preferences,
    Rule,
    SimulatedBody,
    SimulatedPlayer,
    Traits,
    draw_traits,
)
from evenhand.opponents import OpponentChoice
from evenhand.opponents.search import Budget
from evenhand.play.fight import GameSettings, Round, RoundRecord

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
    balancing: int  # strikes in range
    balancing_landed: int
    unbalancing: int
    unbalancing_landed: int
    attacks: int  # the opponent's
    commonest_attack: int  # how many of them were of the kind that it used most

    @property
    def hp_diff(self) -> int:
        return self.player_hp - self.opponent_hp

    @property
    def momentum(self) -> Segments:
        return Segments(self.right_arm, self.left_arm, self.right_leg, self.left_leg)


def session_bal(game: list[RoundResult]) -> float:
    return balance(*reduce(Segments.plus, (played.momentum for played in game)))


@dataclass(frozen=True)
class Trial:
    """All that the result depends on. The seed and the player's number give the same player everywhere."""

    settings: GameSettings
    opponent: OpponentChoice
    iterations: int
    momenta: MotionTable  # of the player's body
    player: int
    population: Population = FROZEN
    learning: Rule = "surprise"

    @property
    def traits(self) -> Traits:
        return draw_traits(self._stream(0), self.population)

    def run(self) -> list[RoundResult]:
        return [result for _, result in self.rounds()]

    def rounds(self) -> Iterator[tuple[RoundRecord, RoundResult]]:
        traits, seed = self.traits, int(self._stream(1).integers(2**63))
        believed, profile = self.settings.motion_database, self.settings.profile
        opponent = self.opponent.build(Budget(self.iterations), seed, believed, profile=profile)
        player = SimulatedPlayer(traits, Preferences(traits, self._stream(2), self.learning), self._stream(3))
        for number in range(1, self.settings.rounds + 1):
            yield play_round(Round(number, self.settings, opponent, executor=None), player, self.momenta)
            player.begin_round()

    def _stream(self, purpose: int) -> np.random.Generator:
        return np.random.default_rng(
            np.random.SeedSequence(self.settings.seed, spawn_key=(self.player, purpose))
        )


def play_round(
    playing: Round, player: SimulatedPlayer, momenta: MotionTable
) -> tuple[RoundRecord, RoundResult]:
    fight, body, gaps = playing.fight, SimulatedBody(playing, momenta), 0
    count = StrikeCount(playing)
    while not fight.over:
        move = player.move(fight)
        count.before(move)
        body.make(move)
        impacts = playing.step()
        player.update(impacts)
        count.after(impacts)
        own, other = fight.hp
        gaps += abs(own - other)
    seconds, momentum = fight.frame / FRAMES_PER_SECOND, playing.moved.filtered
    strikes = [
        counted[kind] for kind in ("balancing", "unbalancing") for counted in (count.thrown, count.landed)
    ]
    attacks = count.attacks.total(), max(count.attacks.values(), default=0)
    figures = seconds, *fight.hp, gaps / fight.frame, balance(*momentum), *momentum, *strikes, *attacks
    return playing.record(), RoundResult._make(figures)
