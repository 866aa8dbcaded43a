"""Balance and the health assessment in words, the same in the terminal, the game and the reports."""

from evenhand.body._motions import ALL_MOTIONS, title
from evenhand.health._balance import PAIRS
from evenhand.health._error_range import ErrorRange
from evenhand.health._health import Health
from evenhand.health._measurement import Measurement

RANGE_MEANING = "A “likely” range is meant to hold the true figure nine times in ten."
METRES_MEANING = (
    "Metres also depend on the person's size, which both sides share. So one side can be the lesser although "
    "their ranges overlap."
)
NO_BAL = "not yet: almost nothing moved"
_TOO_FEW = "too few motions to tell"


def likely(error_range: ErrorRange | None, digits: int = 2) -> str:
    """Empty for a figure that has no range, or is exact."""
    if not error_range or error_range.low == error_range.high:
        return ""
    return f"likely {error_range.low:.{digits}f} to {error_range.high:.{digits}f}"


def sides(measurement: Measurement) -> list[str]:
    """A sentence on each pair. Without a range, no side is named."""
    return [_side(measurement, pair) for pair in PAIRS] if measurement.has_range else []


def _side(measurement: Measurement, pair: str) -> str:
    if pair not in measurement.moving_pairs:
        return f"Too little {pair} movement was seen to compare."
    if side := measurement.weaker_side(pair):
        return f"The {side} {pair} moved less."
    return f"Neither {pair} clearly moved less."


def findings(health: Health) -> dict[str, str]:
    """By heading. Empty where nobody was assessed."""
    if health.met is None:
        return {}
    run = health.longest_run_motion
    return {
        "Calories": f"{health.kcal:.{0 if health.kcal >= 10 else 1}f} kcal (estimate)",
        "Intensity": f"{health.intensity}, {health.met:.1f} METs (estimate)",
        "Variety": _TOO_FEW if health.variety is None else f"like {health.variety:.1f} motions used equally",
        "Variability": _TOO_FEW
        if health.variability is None
        else f"repeated strikes differ by {health.variability:.0%}",
        "Longest run": f"{health.longest_run} × {title(ALL_MOTIONS[run])}" if run else "none",
        "Postures": "see the warnings"
        if health.postures_held or health.postures_repeated
        else "none unhealthy",
    }


def motion_counts(health: Health) -> list[str]:
    return [f"{count} × {title(ALL_MOTIONS[name])}" for name, count in health.motions.items()]
