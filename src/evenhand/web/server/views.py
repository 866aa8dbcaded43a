"""Bal, the four-limb figure and a skeleton, as several pages show them."""

from evenhand.body import Joint, Z, framing_advice
from evenhand.health import PAIRS, Aim, Measurement, Reading
from evenhand.web.server.messages import BalanceView, BalView, PairView, SkeletonPanelView, SkeletonView


def bal_view(measurement: Measurement, aim: Aim) -> BalView:
    aimed = measurement.against(aim)
    return {"bal": aimed.bal, "balRange": aimed.bal_range, "outdated": measurement.is_outdated}


def balance_view(measurement: Measurement, aim: Aim) -> BalanceView:
    unrested = measurement.against(Aim(aim.left_percent))  # The figure shows a rested pair too.
    pairs: dict[str, PairView] = {
        pair: {
            "leftShare": measurement.left_share(pair),
            "target": aim.left_percent / 100,
            "counts": aim.counts(pair),
            "withinError": measurement.has_range and not unrested.weaker_side(pair),
        }
        for pair in PAIRS
    }
    return {**bal_view(measurement, aim), "momentum": measurement.momentum._asdict(), "pairs": pairs}


def skeleton_panel_view(reading: Reading | None, measurement: Measurement, aim: Aim) -> SkeletonPanelView:
    """For a page that has no picture of the player."""
    body: SkeletonView | None = None
    if reading and (skeleton := reading.sample.skeleton):
        body = {
            "joints": (skeleton.points - skeleton.points[Joint.HIP_CENTER])[:, :Z].round(3).tolist(),
            "seen": skeleton.seen.tolist(),
            "signal": reading.motions.signal_progress,
            "framing": None if reading.sample.in_picture is None else framing_advice(reading.sample),
        }
    return {**balance_view(measurement, aim), "body": body}
