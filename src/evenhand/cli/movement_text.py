"""Balance and the health assessment, as the commands print them."""

from evenhand.health import (
    METRES_MEANING,
    NO_BAL,
    PAIRS,
    RANGE_MEANING,
    Health,
    Measurement,
    findings,
    likely,
    sides,
)

_LabelledText = tuple[str, str]


def movement_rows(measurement: Measurement, unfiltered_bal: float, health: Health) -> list[_LabelledText]:
    return [
        ("Momentum", f"{'left':>8}   {'right':>8}"),
        *((f"  {pair}s", _metres(measurement, pair)) for pair in PAIRS),
        *_bal_rows(measurement, unfiltered_bal),
        *findings(health).items(),
        *(("Warning", warning) for warning in health.warnings),
        *(("Caveat", caveat) for caveat in health.caveats),
    ]


def _metres(measurement: Measurement, pair: str) -> str:
    right, left = measurement.momentum.of_pair(pair)
    if any(measurement.uncertainty) and not any(measurement.uncertainty.of_pair(pair)):
        return f"{'not seen':>10}"
    ranges = {side: likely(measurement.momentum_ranges[f"{side}_{pair}"], 1) for side in ("left", "right")}
    words = "; ".join(f"{side} {text} m" for side, text in ranges.items() if text)
    return f"{left:8.2f} m {right:8.2f} m" + f"   ({words})" * bool(words)


def _bal_rows(measurement: Measurement, unfiltered_bal: float) -> list[_LabelledText]:
    if measurement.bal is None:
        return [("Bal", NO_BAL)]
    shown = ", ".join(filter(None, (f"{measurement.bal:.2f}", likely(measurement.bal_range))))
    meaning = f"1 is even, 0 is one-sided; {unfiltered_bal:.2f} with the sensor's jitter left in"
    return [
        ("Bal", f"{shown} ({meaning})"),
        ("Sides", " ".join(sides(measurement))),
        ("Ranges", RANGE_MEANING),
        ("", METRES_MEANING),
    ]
