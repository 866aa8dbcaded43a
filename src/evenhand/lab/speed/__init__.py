"""What `evenhand bench` and `evenhand doctor` use to time this computer."""

from evenhand.lab.speed.drawn_person import workout
from evenhand.lab.speed.search_speed import SearchSpeed, measure_search

__all__ = ["SearchSpeed", "measure_search", "workout"]
