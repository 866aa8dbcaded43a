"""Bal and the four-limb figure as the pages need them. static/protocol.js declares the same shapes."""

from evenhand.health._aim import Aim
from evenhand.health._balance import PAIRS
from evenhand.health._measurement import Measurement
from evenhand.web._outbox import View


def bal_view(measurement: Measurement, aim: Aim) -> View:
    aimed = measurement.against(aim)
    return {"bal": aimed.bal, "balRange": aimed.bal_range, "outdated": measurement.is_outdated}


def balance_view(measurement: Measurement, aim: Aim) -> View:
    unrested = measurement.against(Aim(aim.left_percent))  # The figure shows a rested pair too.
    pairs = {
        pair: {
            "leftShare": measurement.left_share(pair),
            "target": aim.left_percent / 100,
            "counts": aim.counts(pair),
            "withinError": measurement.has_range and not unrested.weaker_side(pair),
        }
        for pair in PAIRS
    }
    return {**bal_view(measurement, aim), "momentum": measurement.momentum._asdict(), "pairs": pairs}
