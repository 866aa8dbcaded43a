"""A recorded round as the replay viewer needs it. static/protocol.js declares the same shapes."""

import numpy as np

from evenhand.body._skeleton_file import kept_skeletons
from evenhand.match._bout import played_back
from evenhand.match._records import RoundRecord
from evenhand.opponents._roster import opponent_title
from evenhand.store._rows import Session
from evenhand.web._balance_view import balance_view
from evenhand.web._fight_views import bout_view, game_view
from evenhand.web._outbox import View


def replay_view(session: Session, record: RoundRecord, skeletons: bytes | None) -> View:
    settings = session.settings
    return {
        "game": game_view(session.player, opponent_title(settings.opponent), settings, first_time=False),
        "round": record.number,
        "hpDiffs": [earlier.hp_diff for earlier in session.rounds[: record.number - 1]],
        "frames": [bout_view(bout, settings) for bout in played_back(settings, record)],
        "seconds": [balance_view(each, settings.profile.aim) for each in record.measurements_so_far()],
        "motions": record.motions,
        "skeletons": [
            {
                "frame": frame,
                "joints": np.nan_to_num(points[:, :2]).round(3).tolist(),
                "seen": np.isfinite(points[:, 0]).tolist(),
            }
            for frame, points in (kept_skeletons(skeletons) if skeletons else ())
        ],
    }
