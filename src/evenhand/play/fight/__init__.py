"""A fight in progress: motions in, frames and results out. No clock, socket or database."""

from evenhand.play.fight.controls import BodyControls, move_begun
from evenhand.play.fight.counteractions import Counteractions
from evenhand.play.fight.game import COUNTDOWN_FRAMES, Game, Phase
from evenhand.play.fight.pad_work import PAD_LEVELS, PADS, PadPlan, PadWork
from evenhand.play.fight.playback import Impact, TrackedFight, played_back
from evenhand.play.fight.records import (
    Control,
    GameRecord,
    GameSettings,
    RoundRecord,
    session_measurement,
    timestamp,
)
from evenhand.play.fight.rest_timer import RestTimer
from evenhand.play.fight.round import Round

__all__ = [
    "COUNTDOWN_FRAMES", "PADS", "PAD_LEVELS", "BodyControls", "Control", "Counteractions", "Game",
    "GameRecord", "GameSettings", "Impact", "PadPlan", "PadWork", "Phase", "RestTimer", "Round",
    "RoundRecord", "TrackedFight", "move_begun", "played_back", "session_measurement", "timestamp",
]  # fmt: skip
