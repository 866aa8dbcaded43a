"""The pages of a player's record: progress, exports and replays."""

from evenhand.web.records.routes import records_site

__all__ = ["records_site"]
