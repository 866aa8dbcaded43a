"""The forecasts: against R's, against cases worked by hand, and on any series."""

import itertools
import json
import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenhand.common import InputError
from evenhand.opponents.forecast import compile_forecasts, forecast
from evenhand.opponents.forecast.methods import METHODS, _remembered_fit, choose_method
from evenhand.opponents.forecast.series import MAX_LENGTH
from tests.support.project import shared

EVERY_METHOD = pytest.mark.parametrize("method", [*METHODS, "all"])
FITTED = pytest.mark.parametrize("method", ["ets", "arima"])
FINITE = st.floats(allow_nan=False, allow_infinity=False)
FREQUENCIES = st.lists(st.fractions(0, 1, max_denominator=12).map(float), min_size=1, max_size=20)
WANDERING = [0.31, 0.42, 0.38, 0.55, 0.61, 0.58, 0.72, 0.69, 0.8, 0.77, 0.91, 0.86]


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    compile_forecasts()


@pytest.fixture(scope="module")
def reference():
    return json.loads(shared("stats/forecast-reference.json").read_text("utf-8"))["series"]


def share_within(tolerance, pairs):
    return np.mean([abs(ours - theirs) <= tolerance for ours, theirs in pairs])


def test_mean_and_naive_are_as_in_r(reference):
    for case in reference:
        # The reference is printed to ten digits.
        assert forecast(case["y"], "mean") == pytest.approx(case["methods"]["mean"]["forecast"], abs=1e-10)
        if len(case["y"]) > 1:
            assert forecast(case["y"], "naive") == case["methods"]["naive"]["forecast"]


@FITTED
def test_fitted_forecasts_are_as_in_r(reference, method):
    pairs = [(forecast(case["y"], method), case["methods"][method]["forecast"]) for case in reference]
    assert share_within(1e-3, pairs) >= 0.98


@FITTED
def test_forecasts_from_every_beginning_are_as_in_r(reference, method):
    pairs = [
        (case["y"][end] - forecast(case["y"][:end], method), case["methods"][method]["cv_errors"][end - 1])
        for case in reference
        for end in range(1, len(case["y"]))
    ]
    assert share_within(1e-3, pairs) >= 0.99


def test_the_choice_is_as_in_r(reference):
    assert np.mean([choose_method(case["y"]) == case["selection"]["method"] for case in reference]) >= 0.98
    pairs = [(forecast(case["y"]), case["selection"]["forecast"]) for case in reference]
    assert share_within(1e-3, pairs) >= 0.98


@pytest.mark.parametrize(
    ("series", "method", "expected"),
    [
        ([0.25, 0.5, 1.5], "mean", 0.75),
        ([0.25, 0.5, 1.5], "naive", 1.5),
        # With two values the error does not depend on the weight, which stays at 0.2.
        ([0.5, 1.0], "ets", 0.6),
        # The one error that the weight decides is 0.5 − weight.
        ([0.0, 1.0, 0.5], "ets", 0.5),
        # One spike is no evidence of a mean.
        ([0, 0, 0, 0.5, 0, 0, 0, 0], "arima", 0.0),
        ([0.5, 0.6, 0.6, 0.5, 0.4, 0.4], "arima", 0.5),
        # A line has a drift, and a parabola is differenced twice, with no constant.
        ([0.5, 0.6, 0.7, 0.8, 0.9, 1.0], "arima", 1.1),
        ([time**2 for time in range(10)], "arima", 81 + 17),
        ([0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0.0], "ets", -0.1),
    ],
)
def test_by_hand(series, method, expected):
    assert forecast(series, method) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("series", "winner"),
    [
        ([0.3], "mean"),
        ([0.1, 0.9], "mean"),  # Every method repeats a single value, so all four tie.
        ([0.4] * 9, "mean"),
        ([0, 1, 1, 1, 1, 1], "naive"),
        ([0, 1, 0.5 + 1e-7], "mean"),
        ([0, 1, 0.75 + 1e-7], "mean"),  # Naive is better, but by less than a millionth.
        ([0, 1, 0.75 + 1e-4], "naive"),
    ],
)
def test_the_choice_by_hand(series, winner):
    assert choose_method(series) == winner


@given(FREQUENCIES)
def test_the_choice_has_the_least_error(series):
    def rmse(method):
        errors = [series[end] - forecast(series[:end], method) for end in range(1, len(series))]
        return math.hypot(*errors) / math.sqrt(len(errors) or 1)

    least = min(map(rmse, METHODS))
    winner = next(method for method in METHODS if rmse(method) <= least + 1e-6)
    assert choose_method(series) == winner
    assert forecast(series) == forecast(series, winner)


@EVERY_METHOD
@given(value=FINITE, length=st.integers(1, 12))
def test_a_constant_forecasts_itself(method, value, length):
    assert forecast([value] * length, method) == value


@EVERY_METHOD
@given(series=st.lists(FINITE, min_size=1, max_size=16))
def test_any_series_has_a_finite_forecast(method, series):
    result = forecast(series, method)
    assert type(result) is float
    assert math.isfinite(result)


@EVERY_METHOD
@pytest.mark.parametrize("scale", [1e-300, 1e-9, 100, 1e12, 1e308, -1])
def test_the_scale_matters_little(method, scale):
    scaled = [scale * value for value in WANDERING]
    assert forecast(scaled, method) / scale == pytest.approx(forecast(WANDERING, method), abs=0.05)


@FITTED
def test_the_longest_series(method):
    noise = np.random.default_rng(1).normal(0, 0.01, MAX_LENGTH)
    assert forecast(np.arange(MAX_LENGTH) / MAX_LENGTH + noise, method) == pytest.approx(1, abs=0.03)


def test_the_memo_and_threads_change_nothing():
    table = np.random.default_rng(1).random((40, 12)).tolist()
    _remembered_fit.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(forecast, table))
    remembered = list(map(forecast, table))
    _remembered_fit.cache_clear()
    assert threaded == remembered == list(map(forecast, table))


def test_a_repeated_forecast_fits_nothing():
    forecast(WANDERING)
    fits = _remembered_fit.cache_info().misses
    forecast(WANDERING)
    assert _remembered_fit.cache_info().misses == fits


@pytest.mark.parametrize(
    "series",
    [(1, 2, 3), range(1, 4), np.array([1, 2, 3]), np.float32([1, 2, 3]), [True, Fraction(2), Decimal(3)]],
)
def test_kinds_of_series(series):
    assert forecast(series, "Mean") == forecast(iter(series), "MEAN") == 2


@pytest.mark.parametrize(
    ("series", "message"),
    [
        ([], "empty"),
        ([0.5, math.nan], r"series\[1\] must be a finite number, not nan"),
        ([-math.inf], r"series\[0\] must be a finite number"),
        ([0.5, "0.5"], r"series\[1\] must be a finite number"),
        ([None], "finite number"),
        ([1j], "finite number"),
        ([10**400], "cannot be held in a float"),
        (np.zeros((3, 1)), "finite number"),
        ("123", "such as a list"),
        ({0.1, 0.2}, "in order of time"),
        ({0: 0.5}, "such as a list"),
        (0.5, "such as a list"),
        ([0.5] * (MAX_LENGTH + 1), "more than 500"),
        (itertools.count(), "more than 500"),
    ],
)
@pytest.mark.parametrize("function", [forecast, choose_method])
def test_a_bad_series_is_refused(function, series, message):
    with pytest.raises(InputError, match=message):
        function(series)


@pytest.mark.parametrize("method", ["holt", "", None, 3])
def test_an_unknown_method_is_refused(method):
    with pytest.raises(InputError, match="one of all, mean, naive, ets, arima"):
        forecast([0.5], method)


def test_importing_compiles_nothing():
    program = (
        "from evenhand.opponents.forecast.methods import forecast_arima, forecast_ets\n"
        "assert not forecast_arima.signatures + forecast_ets.signatures"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
