"""The paper's figure 3: how well each method would have forecast a player's counteractions."""

import math
from statistics import fmean

from evenhand.opponents import ActionHistory, Counts
from evenhand.opponents.forecast import forecast
from evenhand.opponents.published import WINDOW

METHODS = ("arima", "ets", "naive", "mean", "all")


def forecast_errors(rounds: list[Counts]) -> dict[int, dict[str, float]]:
    """The RMSE of the forecast probabilities, by round (from 1) and then by method.

    Only actions that also occurred in an earlier round count.
    """
    errors = {}
    for number in range(2, len(rounds) + 1):
        by_action = ActionHistory(rounds[:number]).series(WINDOW + 1)
        every_series = (series for action in rounds[number - 1] for series in by_action[action].values())
        cases = [series for series in every_series if len(series) > 1]
        if cases:
            errors[number] = {method: _rmse(cases, method) for method in METHODS}
    return errors


def _rmse(cases: list[list[float]], method: str) -> float:
    """Each series' last value is forecast from the others."""
    return math.sqrt(fmean((forecast(series[:-1], method) - series[-1]) ** 2 for series in cases))
