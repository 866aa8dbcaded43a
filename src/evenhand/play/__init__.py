"""A player's session: motions in, and frames, prompts and records out. It has no socket or database."""

from evenhand.play.session import Session, SessionEvent, SessionPlan

__all__ = ["Session", "SessionEvent", "SessionPlan"]
