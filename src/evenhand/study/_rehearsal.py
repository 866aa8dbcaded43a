"""A whole study with simulated participants. They are not people, and their answers are drawn by lot."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from evenhand.health._motion_table import THESIS_TABLE
from evenhand.lab._player import SimulatedPlayer
from evenhand.lab._population import draw_traits
from evenhand.lab._preferences import Preferences
from evenhand.lab._trial import PUBLISHED_ITERATIONS, play_round
from evenhand.match._round import Round
from evenhand.opponents._history import ActionHistory
from evenhand.opponents._search import Budget
from evenhand.store._register import Participant, Value
from evenhand.store._rows import Session, now
from evenhand.study._games import bout_at, village_at, village_id
from evenhand.study._instruments import Question
from evenhand.study._protocol import MAX_PARTICIPANTS, Step
from evenhand.study._stages import Questionnaire, Rounds, Werewolf
from evenhand.study._study import Study
from evenhand.werewolf._saving import rows_of
from evenhand.werewolf._simulation import played_out
from evenhand.werewolf._table import Table

_EVERY = 8  # One in so many drops out, and is replaced.


def rehearse(study: Study, progress: Callable[[float], None]) -> None:
    """Everybody takes a step before anybody takes the next, as over several days."""
    with study.reading() as register:
        waiting = [_Simulated(study, each.pseudonym) for each in register.participants()]
    steps, leavers = study.protocol.steps, waiting[_EVERY - 1 :: _EVERY]
    total, taken = len(steps) * (len(waiting) + len(leavers)), 0
    last = max(step.number for step in steps if step.period is not None)
    room = MAX_PARTICIPANTS - len(waiting)
    while waiting:
        for step in steps:
            for each in list(waiting):
                if each in leavers and step.number == last:
                    study.drop_out(each.pseudonym, dropped=True)
                    waiting.remove(each)
                else:
                    each.take(step)
                progress((taken := taken + 1) / total)
        waiting, leavers = (
            [_Simulated(study, each.pseudonym) for each in study.invite(min(len(leavers), room))],
            [],
        )


class _Simulated:
    def __init__(self, study: Study, pseudonym: str) -> None:
        self.pseudonym, self._study = pseudonym, study
        self._dice = np.random.default_rng(study.dice(pseudonym, "rehearsal").getrandbits(64))
        traits = draw_traits(self._dice)
        self._player = SimulatedPlayer(traits, Preferences(traits, self._dice, "surprise"), self._dice)
        self._temper = self._dice.normal(0.3, 0.7)  # how high they answer, whatever the condition

    def take(self, step: Step) -> None:
        study, stage = self._study, step.stage
        participant = study.find("pseudonym", self.pseudonym)
        assert participant
        if isinstance(stage, Rounds):
            self._fight(participant, step)
        elif isinstance(stage, Werewolf):
            table = played_out(Table(village_at(study, participant, step, stage)))
            rows = rows_of(table, village_id(self.pseudonym, step), now())
            study.store.save_werewolf(self.pseudonym, *rows, continues=False)
        self._answer(participant, step)
        (study.move_on if study.wait_left(participant) else study.proceed)(participant)

    def _fight(self, participant: Participant, step: Step) -> None:
        """By body, also where a person would use the keyboard."""
        settings, choice, _, history = bout_at(self._study, participant, step)
        settings = replace(settings, control="body")
        known = settings.motion_database, ActionHistory(history), settings.profile
        opponent, records = choice.build(Budget(PUBLISHED_ITERATIONS), settings.seed, *known), []
        for number in range(1, settings.rounds + 1):
            records.append(play_round(Round(number, settings, opponent, None), self._player, THESIS_TABLE)[0])
            self._player.begin_round()
        self._study.store.save(Session(self.pseudonym, settings, records, step=step.number))

    def _answer(self, participant: Participant, step: Step) -> None:
        protocol, stage = self._study.protocol, step.stage
        items = protocol.instruments[stage.instrument].items if isinstance(stage, Questionnaire) else []
        turned, mood = {item.id for item in items if item.reversed}, self._temper + self._dice.normal(0, 0.5)
        for question in protocol.questions(stage):
            leaning = (mood + self._dice.normal(0, 0.5)) * (-1 if question.id in turned else 1)
            self._study.answer(participant, question.id, _answer_at(question, (1 + math.tanh(leaning)) / 2))


def _answer_at(question: Question, share: float) -> Value:
    if question.choices:
        return 1 + round(share * (len(question.choices) - 1))
    if question.kind == "text":
        return "simulated"
    low = min(0, question.high - 100) if question.min is None else question.min
    high = min(question.high, low + 100)
    return min(max(round(low + share * (high - low)), low), high)
