"""Exponential smoothing with its form chosen as by R's `ets`: the least AICc among up to six models."""

import math

from evenhand.engine import compiled, record_type, subroutine
from evenhand.opponents.forecast.holt import forecast_short
from evenhand.opponents.forecast.series import (
    Series,
    Values,
    aicc_penalty,
    difference,
    is_constant,
    load,
    unexplained_squares,
)
from evenhand.opponents.forecast.simplex import Simplex, minimise
from evenhand.opponents.forecast.smoothing import (
    DAMPED_TREND,
    LEVEL_ONLY,
    MIN_DAMPING,
    TREND,
    Smoothing,
    guess_parameters,
)

_SHORTEST_FOR_LIKELIHOOD = 7


class FormSearch:
    model: Smoothing
    simplex: Simplex
    differences: Series


FORM_SEARCH = record_type(FormSearch)


@compiled
def forecast_ets(values: Values, searches: list[FormSearch]) -> float:
    """`searches` is one record of working space."""
    model, simplex = searches[0].model, searches[0].simplex
    series = model.series
    load(series, values)
    least, forecast = math.inf, series.values[series.length - 1]
    if is_constant(series):
        return forecast
    if series.length < _SHORTEST_FOR_LIKELIHOOD:
        return forecast_short(series)
    trend_floor = _trend_floor(values, searches[0].differences)
    for multiplicative in (False, True):
        for size in (LEVEL_ONLY, DAMPED_TREND, TREND):
            penalty = aicc_penalty(size + 1, series.length)
            if penalty == math.inf or (multiplicative and not _is_positive(series)):
                continue
            if size >= TREND and not multiplicative and trend_floor + penalty >= least:
                continue
            model.size, model.multiplicative = size, multiplicative
            guess_parameters(series, size, simplex.vertices[0].parameters)
            score = minimise(model, simplex) + penalty
            if score < least:
                least, forecast = score, model.forecast
    return forecast


@subroutine
def _trend_floor(values: Values, differences: Series) -> float:
    """A lower bound on the deviance of any trend model with additive errors.

    In such a model, Δyₜ − φ·Δyₜ₋₁ is a sum of three errors whose weights come to at most 4 in size.
    """
    load(differences, values)
    difference(differences)
    return len(values) * math.log(unexplained_squares(differences, MIN_DAMPING, 1.0) / 4**2)


@subroutine
def _is_positive(series: Series) -> bool:
    least = math.inf
    for time in range(series.length):
        least = min(least, series.values[time])
    return least > 0
