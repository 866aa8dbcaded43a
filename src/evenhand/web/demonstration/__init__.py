"""A demonstration fight, which shows what the game is to someone with no camera."""

from evenhand.web.demonstration.routes import demonstration_routes

__all__ = ["demonstration_routes"]
