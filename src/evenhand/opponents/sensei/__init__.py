"""Sensei: it searches for the outcome of each strike. docs/sensei.md has the method."""

from evenhand.opponents.sensei.sensei import Sensei

__all__ = ["Sensei"]
