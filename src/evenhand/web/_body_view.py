"""A body and its balance, for a page that has no picture of it. static/watch.js draws them."""

from evenhand.body._framing import framing_advice
from evenhand.body._skeleton import Joint, Z
from evenhand.health._aim import Aim
from evenhand.health._measurement import Measurement
from evenhand.health._reading import Reading
from evenhand.web._balance_view import balance_view
from evenhand.web._outbox import View


def body_view(reading: Reading | None, measurement: Measurement, aim: Aim) -> View:
    view: View = {**balance_view(measurement, aim), "body": None}
    if not (reading and (skeleton := reading.sample.skeleton)):
        return view
    body = {
        "joints": (skeleton.points - skeleton.points[Joint.HIP_CENTER])[:, :Z].round(3).tolist(),
        "seen": skeleton.seen.tolist(),
        "signal": reading.motions.signal_progress,
        "framing": None if reading.sample.in_picture is None else framing_advice(reading.sample),
    }
    return {**view, "body": body}
