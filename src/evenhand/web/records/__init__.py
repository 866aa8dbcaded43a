"""The pages of a player's record: progress, exports and replays."""

from evenhand.web.records.messages import KeptSkeletonView, ReplayView
from evenhand.web.records.routes import records_site
from evenhand.web.records.views import replay_view

__all__ = ["KeptSkeletonView", "ReplayView", "records_site", "replay_view"]
