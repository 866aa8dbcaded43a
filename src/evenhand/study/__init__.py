"""User studies: protocols, allocation, questionnaires, reports and exports."""

from evenhand.study.catalogue import find_study, freeze, name_of, plan_of, summaries
from evenhand.study.exports import export_files, prepare_export, write_export
from evenhand.study.games import game_at, werewolf_at, werewolf_id
from evenhand.study.instruments import MAX_ANSWER_CHARACTERS, Code, Question
from evenhand.study.overview import Overview, group_name
from evenhand.study.protocol import StudyStep
from evenhand.study.rehearsal import rehearse
from evenhand.study.report import study_report
from evenhand.study.results import SIMULATED, Results
from evenhand.study.stages import (
    FightStage,
    InstructorStage,
    QuestionnaireStage,
    RoundsStage,
    TextStage,
    WerewolfStage,
)
from evenhand.study.study import StaleError, Study
from evenhand.study.study_file import shipped_instrument
from evenhand.study.wording import wording_csv

__all__ = [
    "MAX_ANSWER_CHARACTERS", "SIMULATED", "Code", "FightStage", "InstructorStage", "Overview", "Question",
    "QuestionnaireStage", "Results", "RoundsStage", "StaleError", "Study", "StudyStep", "TextStage",
    "WerewolfStage", "export_files", "find_study", "freeze", "game_at", "group_name", "name_of", "plan_of",
    "prepare_export", "rehearse", "shipped_instrument", "study_report", "summaries", "werewolf_at",
    "werewolf_id", "wording_csv", "write_export",
]  # fmt: skip
