"""Our agents, and the dominance adjustment that steers them."""

from evenhand.werewolf.agents.dominance import rate_of
from evenhand.werewolf.agents.match import Intention, MatchSettings, WerewolfMatch
from evenhand.werewolf.agents.personas import persona_at
from evenhand.werewolf.agents.simulation import SimulationSummary, names_at, played_out, settings_of
from evenhand.werewolf.agents.stand_in import stand_ins_move

__all__ = [
    "Intention", "MatchSettings", "SimulationSummary", "WerewolfMatch", "names_at", "persona_at",
    "played_out", "rate_of", "settings_of", "stand_ins_move",
]  # fmt: skip
