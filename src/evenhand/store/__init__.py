"""Players, sessions and rounds in SQLite."""

from evenhand.store.backup import back_up, restore
from evenhand.store.database import check, held_open, scrub
from evenhand.store.errors import DeletedError
from evenhand.store.rows import MOMENTUM_COLUMNS, RoundSummary
from evenhand.store.saver import Saver
from evenhand.store.store import Store
from evenhand.store.study_records import (
    AnswerValue,
    FrozenStudy,
    Participant,
    StudyRecords,
    open_study_records,
)
from evenhand.store.werewolf_games import DatabaseRow
from evenhand.store.workout_recorder import WorkoutRecorder
from evenhand.store.workouts import Workout

__all__ = [
    "MOMENTUM_COLUMNS", "AnswerValue", "DatabaseRow", "DeletedError", "FrozenStudy", "Participant",
    "RoundSummary", "Saver", "Store", "StudyRecords", "Workout", "WorkoutRecorder", "back_up", "check",
    "held_open", "open_study_records", "restore", "scrub",
]  # fmt: skip
