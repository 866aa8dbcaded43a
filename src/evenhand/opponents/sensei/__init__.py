"""Sensei, the default opponent, which plans which strikes land. See docs/researchers/sensei.md."""

from evenhand.opponents.sensei.sensei import Sensei

__all__ = ["Sensei"]
