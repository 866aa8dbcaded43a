"""ARIMA as by R's `auto.arima`: differences by KPSS, then a stepwise search for the orders by AICc."""

import math
from typing import Annotated

from evenhand.engine import compiled, inlined, record_type, subroutine
from evenhand.opponents.forecast.arma_fit import ArmaFit, estimate, is_reliable, loss_floor
from evenhand.opponents.forecast.polynomials import MAX_ORDER
from evenhand.opponents.forecast.series import (
    Values,
    aicc_penalty,
    average,
    difference,
    is_constant,
    is_stationary,
    load,
)

_MAX_DIFFERENCES = 2
_SHORT_SERIES = 10  # Below this length the search starts from ARMA(1, 1), not ARMA(2, 2).
_SHORTEST_FOR_AICC = 4  # Below this, models are compared by AIC.
# Changes to the AR and MA orders, in the order they are tried. The last adds or drops the mean instead.
_MOVES = ((-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1), (0, 0))


class OrderSearch:
    fit: ArmaFit
    max_order: int
    tried: Annotated[list[int], 2 * (MAX_ORDER + 1) ** 2]
    # Of the best model so far
    p: int
    q: int
    score: float
    forecast: float


ORDER_SEARCH = record_type(OrderSearch)


@compiled
def forecast_arima(values: Values, searches: list[OrderSearch]) -> float:
    """`searches` is one zeroed record of working space."""
    search = searches[0]
    series = search.fit.model.series
    load(series, values)
    differences, base = 0, 0.0
    while differences < _MAX_DIFFERENCES and not is_constant(series) and not is_stationary(series):
        base += series.values[series.length - 1]
        difference(series)
        differences += 1
    # The mean of first differences is a drift. Second differences have none.
    allows_mean = differences < _MAX_DIFFERENCES
    if is_constant(series):
        return base + average(series, series.length) if allows_mean else base
    _search_orders(search, len(values), allows_mean)
    return base + search.forecast


@inlined
def _search_orders(search: OrderSearch, length: int, allows_mean: bool) -> None:
    """Take the best of five simple models, then move to a better neighbour for as long as there is one."""
    search.max_order = min(MAX_ORDER, length // 3)
    search.score = math.inf
    start = min(1 if length < _SHORT_SERIES else 2, search.max_order)
    # Even if white noise without a mean is the best, R looks for neighbours among the models with one.
    mean = allows_mean
    for p, q, has_mean in ((0, 0, mean), (0, 0, False), (1, 0, mean), (0, 1, mean), (start, start, mean)):
        _improves(search, p, q, has_mean)
    move = 0
    while move < len(_MOVES):
        more_p, more_q = _MOVES[move]
        has_mean = allows_mean and not mean if more_p == more_q == 0 else mean
        if _improves(search, search.p + more_p, search.q + more_q, has_mean):
            move, mean = 0, has_mean
        else:
            move += 1


@subroutine
def _improves(search: OrderSearch, p: int, q: int, has_mean: bool) -> bool:
    """Fit a model, if it is allowed and new, and keep it if it is the best so far."""
    key = 2 * (p * (MAX_ORDER + 1) + q) + has_mean
    if min(p, q) < 0 or max(p, q) > search.max_order or search.tried[key]:
        return False
    search.tried[key] = 1
    model = search.fit.model
    model.ar.order, model.ma.order, model.has_mean, model.size = p, q, has_mean, p + q + has_mean
    length, parameters = model.series.length, model.size + 1
    penalty = aicc_penalty(parameters, length) if length >= _SHORTEST_FOR_AICC else 2.0 * parameters
    if penalty == math.inf or 2 * length * loss_floor(model) + penalty >= search.score:
        return False
    score = 2 * length * estimate(search.fit) + penalty
    forecast = model.forecast
    if not (score < search.score and is_reliable(search.fit)):
        return False
    search.p, search.q, search.score, search.forecast = p, q, score, forecast
    return True
