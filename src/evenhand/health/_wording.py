"""A health assessment in words, the same in the terminal, the game and the reports."""

from evenhand.body._motions import ALL_MOTIONS, title
from evenhand.health._health import Health

_TOO_FEW = "too few motions to tell"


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
