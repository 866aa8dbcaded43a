"""Two rules by which a simulated player learns to prefer strikes. Sensei was tuned on the first alone."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from evenhand.lab.players.population import Traits

Odds = NDArray[np.float64]  # logarithms
Rule = Literal["surprise", "reinforcement"]

_FORGETTING = 0.25  # of the player's `memory`, with each strike


class BySurprise:
    """A strike is preferred for lately landing more often than the player's strikes do in general."""

    def __init__(self, traits: Traits, handedness: Odds) -> None:
        self._traits, self._handedness = traits, handedness
        self._opinions = np.zeros(len(handedness))
        self._landed, self._thrown = 1, 2

    def learn(self, strike: int, *, landed: bool) -> None:
        surprise = landed - self._landed / self._thrown
        self._opinions[strike] += self._traits.memory * (surprise - self._opinions[strike])
        self._landed, self._thrown = self._landed + landed, self._thrown + 1

    def odds(self) -> Odds:
        return self._handedness + self._traits.learning * self._opinions


class ByReinforcement:
    """After Roth and Erev: each hit adds to its strike's propensity, which fades. A miss teaches nothing."""

    def __init__(self, traits: Traits, handedness: Odds) -> None:
        self._traits, self._innate = traits, np.exp(handedness)
        self._earned = np.zeros(len(handedness))

    def learn(self, strike: int, *, landed: bool) -> None:
        fading = _FORGETTING * self._traits.memory
        self._earned *= 1 - fading
        self._earned[strike] += landed * fading * self._traits.learning

    def odds(self) -> Odds:
        return np.log(self._innate + self._earned)


RULES: dict[Rule, type[BySurprise | ByReinforcement]] = {
    "surprise": BySurprise,
    "reinforcement": ByReinforcement,
}
