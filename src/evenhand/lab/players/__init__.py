"""Simulated players. They are assumptions, and not people."""

from evenhand.lab.players.body import SimulatedBody
from evenhand.lab.players.learning import LearningRule
from evenhand.lab.players.player import SimulatedPlayer
from evenhand.lab.players.population import (
    DEFAULT_POPULATION,
    POPULATION_VERSION,
    Population,
    Traits,
    draw_traits,
)
from evenhand.lab.players.preferences import Preferences

__all__ = [
    "DEFAULT_POPULATION", "POPULATION_VERSION", "LearningRule", "Population", "Preferences", "SimulatedBody",
    "SimulatedPlayer", "Traits", "draw_traits",
]  # fmt: skip
