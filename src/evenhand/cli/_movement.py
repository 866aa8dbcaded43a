"""Balance and the health assessment, as the commands print them."""

from collections.abc import Iterable

from evenhand.health._balance import Segments, bal_so_far
from evenhand.health._health import Health
from evenhand.health._wording import findings

_Row = tuple[str, str]


def movement_rows(momentum: Segments, unfiltered_bal: float, health: Health) -> list[_Row]:
    bal = bal_so_far(momentum)
    shown = "not yet: nothing moved" if bal is None else f"{bal:.2f}"
    return [
        ("Momentum", f"{'left':>8}   {'right':>8}"),
        ("  arms", f"{momentum.left_arm:8.2f} m {momentum.right_arm:8.2f} m"),
        ("  legs", f"{momentum.left_leg:8.2f} m {momentum.right_leg:8.2f} m"),
        ("Bal", f"{shown} (1 is even, 0 is one-sided; {unfiltered_bal:.2f} unfiltered)"),
        *findings(health).items(),
        *(("Warning", warning) for warning in health.warnings),
        *(("Caveat", caveat) for caveat in health.caveats),
    ]


def as_lines(rows: Iterable[_Row]) -> str:
    return "\n".join(f"{heading:13}{text}" for heading, text in rows)
