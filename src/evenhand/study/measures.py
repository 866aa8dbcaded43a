"""What a protocol measures: the names and meanings of all its variables."""

from collections.abc import Iterator
from typing import NamedTuple

from evenhand.study.instruments import LocalisedText, Question
from evenhand.study.protocol import Protocol
from evenhand.study.stages import FightStage, PretestStage, QuestionnaireStage, Stage, WerewolfStage

_PLAY_LABELS = {
    "bal": "Bal of the momentum of all the session's rounds: 1 is even, and 0 one-sided",
    "hp_diff": "The participant's HP minus the opponent's at a round's end, as the session's mean",
    "wins": "Rounds won",
    "prevailed": "The share of day votes that executed whom the participant had named",
    "games_won": "Werewolf games won",
    "pretest": "The mean HpDiff of the pre-test",
}


class StudyVariable(NamedTuple):
    name: str
    label: str
    repeated: bool  # It is measured once in each condition.
    is_measure: bool = True  # It is analysed.
    question: Question | None = None
    note: str = ""


def variables(protocol: Protocol) -> list[StudyVariable]:
    played = {name: None for stage in protocol.stages for name in _played(stage)}
    return [
        *(StudyVariable(name, _PLAY_LABELS[name], name != "pretest") for name in played),
        *(variable for stage in protocol.stages for variable in _asked(protocol, stage)),
    ]


def in_english(text: LocalisedText) -> str:
    """The English text, or the first language's if there is none."""
    return text.get("en") or next(iter(text.values()))


def _played(stage: Stage) -> list[str]:
    if isinstance(stage, FightStage):
        return ["bal"] * (stage.control == "body") + ["hp_diff", "wins"]
    if isinstance(stage, WerewolfStage):
        return ["prevailed", "games_won"]
    return ["pretest"] * isinstance(stage, PretestStage)


def _asked(protocol: Protocol, stage: Stage) -> Iterator[StudyVariable]:
    repeated, questions = stage.each_condition, protocol.questions(stage)
    if not isinstance(stage, QuestionnaireStage):
        for each in questions:
            yield StudyVariable(each.id, in_english(each.text), repeated, each.kind == "number", each)
        return
    instrument = protocol.instruments[stage.instrument]
    for factor in dict.fromkeys(item.factor for item in instrument.items):
        items = ", ".join(
            item.id + " (reversed)" * item.reversed for item in instrument.items if item.factor == factor
        )
        label = f"{factor.replace('_', ' ').capitalize()}, from 1 to {len(instrument.anchors)}"
        yield StudyVariable(
            stage.named(factor), label, repeated, note=f"The mean of {items}. {instrument.source}"
        )
    for item, question in zip(instrument.items, questions, strict=True):
        note = "As answered, and not yet reversed. " * item.reversed + instrument.source
        yield StudyVariable(stage.named(item.id), in_english(item.text), repeated, False, question, note)
