"""A player's session: motions in, and frames, prompts and records out. It has no socket or database."""

from evenhand.play.daily_plan import DailyPlan, Part, PartKind
from evenhand.play.daily_session import DailySession
from evenhand.play.session import Session, SessionEvent, SessionPlan

__all__ = ["DailyPlan", "DailySession", "Part", "PartKind", "Session", "SessionEvent", "SessionPlan"]
