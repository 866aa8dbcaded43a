"""Which move a simulated player picks: handedness, habits, and what they have learnt."""

import math

import numpy as np

from evenhand.body import STRIKES
from evenhand.engine import Action
from evenhand.health import REST
from evenhand.lab.players.learning import RULES, LearningRule, LogOdds
from evenhand.lab.players.population import Traits

STRIKE_NAMES = tuple(strike.name for strike in STRIKES)
_DEFENCES = (REST, "guard", "step_back", "jump", "crouch")
_ANSWERS = (*_DEFENCES, *STRIKE_NAMES)


class Preferences:
    def __init__(self, traits: Traits, random: np.random.Generator, rule: LearningRule = "surprise") -> None:
        """`random` is used only for the habits, so that they are the same against every opponent."""
        self._traits = traits
        self._random = random
        self._habits = random.standard_normal((len(Action), len(_ANSWERS)))
        self._defences = np.array([0.5, 5 * traits.skill - 1.5, -1, -2, -1.5])
        handedness = np.concatenate(
            [_sides(traits.arm_bias, 1 - traits.kick_share), _sides(traits.leg_bias, traits.kick_share)]
        )
        self._learner = RULES[rule](traits, handedness)

    def drift(self) -> None:
        fresh, share = self._random.standard_normal(self._habits.shape), self._traits.drift
        self._habits = math.sqrt(1 - share) * self._habits + math.sqrt(share) * fresh

    def learn(self, strike: str, *, landed: bool) -> None:
        self._learner.learn(STRIKE_NAMES.index(strike), landed=landed)

    def strike(self, rng: np.random.Generator) -> str:
        return STRIKE_NAMES[_pick(self._strike_odds(), rng)]

    def answer(self, attack: int, rng: np.random.Generator) -> str:
        odds = np.concatenate([self._defences, self._strike_odds()]) + self._habits[attack]
        return _ANSWERS[_pick(odds, rng)]

    def _strike_odds(self) -> LogOdds:
        """Normalised, so that learning changes which strike is used and not how often the player strikes."""
        odds = self._learner.odds()
        return np.asarray(odds - np.logaddexp.reduce(odds))


def _sides(bias: float, share: float) -> LogOdds:
    """The log chances of the left and of the right side."""
    return np.asarray(math.log(share) - np.logaddexp(0, [bias, -bias]))


def _pick(odds: LogOdds, rng: np.random.Generator) -> int:
    return int(np.argmax(odds + rng.gumbel(size=len(odds))))
