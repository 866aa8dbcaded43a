"""HP-AI and DDAHP-AI (paper, section III): of the best actions, pick by the player's likely answer."""

import math
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import Field

from evenhand.common import tr
from evenhand.engine import Fight
from evenhand.health import REST, fitness, momentum_of
from evenhand.opponents.forecast import forecast
from evenhand.opponents.history import KEPT_ROUNDS
from evenhand.opponents.published.mcts import Dda, Mcts
from evenhand.opponents.search import MAX_CANDIDATES

Method = Literal["all", "arima", "ets", "naive", "mean"]

WINDOW = 30  # rounds
_UNKNOWN = {REST: 1.0}  # The player is expected not to respond to an action they have never met.


class Hp(Mcts):
    title = "HP-AI"
    blurb = tr("Prefers the attacks that you tend to answer with the side that has done less.")

    candidates: Annotated[int, Field(ge=1, le=MAX_CANDIDATES)] = 3
    forecast: Method = "mean"
    window: Annotated[int, Field(ge=1, le=KEPT_ROUNDS)] = WINDOW
    span: Literal["session", "round"] = "session"

    def begin_round(self) -> None:
        self._answers = {
            action: probabilities(series, self.forecast)
            for action, series in self._briefing.history.series(self.window).items()
        }

    def decide(self, fight: Fight) -> str:
        visits = self.search(fight).visits
        strongest = sorted(visits, key=lambda action: -visits[action])[: self.candidates]
        expected = self._expected_fitness(strongest)
        return next(action for action in strongest if math.isclose(expected[action], max(expected.values())))

    def _expected_fitness(self, actions: list[str]) -> dict[str, float]:
        answers = {action: self._answers.get(action, _UNKNOWN) for action in actions}
        table = self._briefing.motion_database
        moves = {move: momentum_of(move, table) for chances in answers.values() for move in chances}
        momentum = self.session_momentum if self.span == "session" else self.momentum
        rated = fitness(momentum, {**table, **moves})
        return {
            action: sum(chance * rated[move] for move, chance in chances.items())
            for action, chances in answers.items()
        }


class Ddahp(Hp, Dda):
    title = "DDAHP-AI"
    blurb = tr("Keeps the HP level, and forecasts which attacks will draw the side that has done less.")

    forecast: Method = "all"


def probabilities(series: Mapping[str, Sequence[float]], method: str) -> dict[str, float]:
    """Each counteraction's probability in the next round. If every forecast is 0, the means are used."""
    clipped = {move: min(max(forecast(values, method), 0), 1) for move, values in series.items()}
    if total := sum(clipped.values()):
        return {move: chance / total for move, chance in clipped.items()}
    return probabilities(series, "mean")
