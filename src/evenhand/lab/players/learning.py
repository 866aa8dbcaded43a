"""Two rules by which a simulated player learns to prefer strikes. Sensei was tuned on the first alone."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from evenhand.lab.players.population import Traits

LogOdds = NDArray[np.float64]
LearningRule = Literal["surprise", "reinforcement"]

_FORGETTING = 0.25  # of the player's `memory`, with each strike


class BySurprise:
    """A strike is preferred if it has lately landed more often than the player's strikes in general."""

    def __init__(self, traits: Traits, handedness: LogOdds) -> None:
        self._traits, self._handedness = traits, handedness
        self._values = np.zeros(len(handedness))
        self._landed, self._thrown = 1, 2

    def learn(self, strike: int, *, landed: bool) -> None:
        surprise = landed - self._landed / self._thrown
        self._values[strike] += self._traits.memory * (surprise - self._values[strike])
        self._landed, self._thrown = self._landed + landed, self._thrown + 1

    def odds(self) -> LogOdds:
        return self._handedness + self._traits.learning * self._values


class ByReinforcement:
    """After Roth and Erev: each hit adds to its strike's propensity, which fades. A miss teaches nothing."""

    def __init__(self, traits: Traits, handedness: LogOdds) -> None:
        self._traits, self._initial = traits, np.exp(handedness)
        self._earned = np.zeros(len(handedness))

    def learn(self, strike: int, *, landed: bool) -> None:
        fading = _FORGETTING * self._traits.memory
        self._earned *= 1 - fading
        self._earned[strike] += landed * fading * self._traits.learning

    def odds(self) -> LogOdds:
        return np.log(self._initial + self._earned)


RULES: dict[LearningRule, type[BySurprise | ByReinforcement]] = {
    "surprise": BySurprise,
    "reinforcement": ByReinforcement,
}
