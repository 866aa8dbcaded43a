"""Players, sessions and rounds in SQLite."""

from evenhand.store.backup import back_up, restore
from evenhand.store.database import check, held_open, scrub
from evenhand.store.rows import MOMENTUM_COLUMNS, RoundSummary
from evenhand.store.saver import Saver
from evenhand.store.store import Row, Store
from evenhand.store.study_records import FrozenStudy, Participant, StudyRecords, Value, study_records_at
from evenhand.store.workout_recorder import WorkoutRecorder
from evenhand.store.workouts import Workout

__all__ = [
    "MOMENTUM_COLUMNS", "FrozenStudy", "Participant", "RoundSummary", "Row", "Saver", "Store", "StudyRecords",
    "Value", "Workout", "WorkoutRecorder", "back_up", "check", "held_open", "restore", "scrub",
    "study_records_at",
]  # fmt: skip
