"""Pad work, as its page shows it."""

from evenhand.body import MOTIONS
from evenhand.play.fight import Call, TrackedPads
from evenhand.web.play.messages import CallView, PadsView

_BEATS_AHEAD = 4


def pads_view(pads: TrackedPads) -> PadsView:
    horizon = pads.frame + _BEATS_AHEAD * pads.beat_frames
    return {
        "beatFrames": pads.beat_frames,
        "combination": pads.combination.title if pads.combination else None,
        "coming": [_call(call) for call in pads.coming if call.frame <= horizon],
        "verdicts": [
            {**_call(call), "verdict": call.verdict, "judgedAt": call.closed}
            for call in pads.judged
            if call.verdict
        ],
        "strayedAt": pads.strayed_at,
        "run": pads.run,
        "bestRun": pads.best_run,
    }


def _call(call: Call) -> CallView:
    motion = MOTIONS[call.motion]
    return {
        "frame": call.frame,
        "side": "left" if motion.side == "left" else "right",
        "isKick": motion.limb == "leg",
    }
