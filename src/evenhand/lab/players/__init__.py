"""Simulated players. They are assumptions, and not people."""

from evenhand.lab.players.body import SimulatedBody
from evenhand.lab.players.learning import Rule
from evenhand.lab.players.player import SimulatedPlayer
from evenhand.lab.players.population import FROZEN, POPULATION_VERSION, Population, Traits, draw_traits
from evenhand.lab.players.preferences import Preferences

__all__ = [
    "FROZEN", "POPULATION_VERSION", "Population", "Preferences", "Rule", "SimulatedBody", "SimulatedPlayer",
    "Traits", "draw_traits",
]  # fmt: skip
