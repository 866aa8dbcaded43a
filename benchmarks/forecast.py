"""Agreement with R's forecasts, and the time of a refit: ./run benchmark forecast [REFERENCE.json]

The timed series are simulated. Times are CPU time on one core.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from evenhand.opponents.forecast import compile_forecasts, forecast
from evenhand.opponents.forecast.methods import METHODS, _remembered_fit, choose_method
from evenhand.opponents.forecast.series import MAX_LENGTH

REFERENCE = Path(__file__).resolve().parents[2] / "shared/stats/forecast-reference.json"
TOLERANCES = (0.01, 1e-4, 1e-9)
ACTIONS, COUNTERACTIONS = 25, 16
REPEATS = 3

Table = list[list[float]]  # a row for each series


def print_agreement(path: Path) -> None:
    cases = json.loads(path.read_text("utf-8"))["series"]
    print(f"| Of {len(cases)} series | " + " | ".join(f"Within {limit:g}" for limit in TOLERANCES) + " |")
    print("|---" * (1 + len(TOLERANCES)) + "|")
    for method in (*METHODS, "all"):
        gaps = []
        for case in cases:
            result = case["selection"] if method == "all" else case["methods"][method]
            # R's naive method refuses a single value.
            expected = case["y"][0] if result["forecast"] is None else result["forecast"]
            gaps.append(abs(forecast(case["y"], method) - expected))
        counts = (sum(gap <= limit for gap in gaps) for limit in TOLERANCES)
        print(f"| `{method}` | " + " | ".join(map(str, counts)) + " |")
    same = sum(choose_method(case["y"]) == case["selection"]["method"] for case in cases)
    print(f"\nThe same method is chosen for {same}.\n")


def counteractions(rounds: int, generator: np.random.Generator) -> Table:
    """A player with a few favourite replies to each action, which comes 1 to 12 times a round."""
    table: Table = []
    for habits in generator.dirichlet([0.3] * COUNTERACTIONS, ACTIONS):
        occasions = generator.integers(1, 13, rounds)
        table += (generator.multinomial(occasions, habits).T / occasions).tolist()
    return table


def dense(rounds: int, generator: np.random.Generator) -> Table:
    """No two alike and no zeros, so that nothing is shared and every model is tried."""
    table: Table = generator.uniform(0.01, 1, (ACTIONS * COUNTERACTIONS, rounds)).tolist()
    return table


def trending(rounds: int, generator: np.random.Generator) -> Table:
    """As `dense`, along a line, where ETS and ARIMA often win and so are fitted to the end."""
    count = ACTIONS * COUNTERACTIONS
    lines = np.linspace(generator.uniform(0.1, 0.9, count), generator.uniform(0.1, 0.9, count), rounds).T
    table: Table = (lines + generator.uniform(-0.05, 0.05, lines.shape)).tolist()
    return table


def refit_seconds(table: Table) -> float:
    start = time.process_time()
    for series in table:
        forecast(series)
    return time.process_time() - start


def time_refits(make: Callable[[int, np.random.Generator], Table], rounds: int) -> tuple[float, float]:
    """The median times with an empty memo, and after the refit of the round before."""
    cold, warm = [], []
    for seed in range(REPEATS):
        table = make(rounds, np.random.default_rng(seed))
        _remembered_fit.cache_clear()
        cold.append(refit_seconds(table))
        _remembered_fit.cache_clear()
        refit_seconds([series[:-1] for series in table])
        warm.append(refit_seconds(table))
    return statistics.median(cold), statistics.median(warm)


def main() -> None:
    start = time.process_time()
    compile_forecasts()
    print(f"Compiled or loaded in {time.process_time() - start:.1f} s.\n")
    reference = Path(sys.argv[1]) if len(sys.argv) > 1 else REFERENCE
    if reference.exists():
        print_agreement(reference)
    else:
        print(f"No comparison with R: {reference} is missing.\n")
    print(
        f"| {ACTIONS * COUNTERACTIONS} series | Values | Cold | After the round before |\n|---|---|---|---|"
    )
    for rounds in (9, 30):
        for make in (counteractions, dense, trending):
            cold, warm = time_refits(make, rounds)
            print(f"| {make.__name__.capitalize()} | {rounds} | {cold:.3f} s | {warm:.3f} s |", flush=True)
    longest = dense(MAX_LENGTH, np.random.default_rng(0))[:1]
    print(f"\nOne dense series of {MAX_LENGTH} values takes {refit_seconds(longest):.1f} s.")


if __name__ == "__main__":
    main()
