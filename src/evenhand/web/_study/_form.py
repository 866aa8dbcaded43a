"""The steps that are read, answered or waited out. static/study/protocol.js declares the same shapes."""

import asyncio
from typing import Annotated, Literal

from pydantic import BaseModel, Field, FiniteFloat, StrictInt, StrictStr, TypeAdapter

from evenhand._errors import InputError, StoreError
from evenhand.store._register import Participant
from evenhand.study._instruments import MAX_ANSWER_CHARACTERS, Question
from evenhand.study._stages import Questionnaire, Reading
from evenhand.study._study import StaleError
from evenhand.web._messages import parsed
from evenhand.web._outbox import RELOAD, WAIT, Outbox, View
from evenhand.web._study._campus import Campus, language_of, words_view
from evenhand.werewolf._talk._languages import Code

NOT_SAVED = "Nothing can be saved just now. Please tell the experimenter."


class _Answer(BaseModel):
    type: Literal["answer"]
    step: int
    item: str
    answer: StrictInt | FiniteFloat | StrictStr | None


class _Language(BaseModel):
    type: Literal["language"]
    step: int
    language: Code


class _Command(BaseModel):
    type: Literal["proceed", "decline"]
    step: int


_Request = _Answer | _Language | _Command
_REQUESTS: TypeAdapter[_Request] = TypeAdapter(Annotated[_Request, Field(discriminator="type")])


class Form:
    def __init__(self, campus: Campus, participant: Participant) -> None:
        self.outbox = Outbox()
        self._campus, self._study, self._participant = campus, campus.study, participant

    async def run(self) -> None:
        self.outbox.put("form", await asyncio.to_thread(self._view))
        await self.outbox.closed.wait()

    async def receive(self, message: str | bytes) -> None:
        try:
            request = parsed(_REQUESTS, message)
            if request.step != self._participant.step:
                raise StaleError
            if view := await asyncio.to_thread(self._obey, request):
                self.outbox.put("saved", view)
            else:
                self.outbox.close(RELOAD)
        except StaleError:
            self.outbox.close(RELOAD)
        except InputError as error:
            self.outbox.put("problem", {"message": str(error)})
        except StoreError as error:  # The page keeps what was not saved, and sends it again.
            self._campus.tell(str(error))
            self.outbox.close(WAIT, NOT_SAVED)

    def _obey(self, request: _Request) -> View | None:
        study, participant = self._study, self._participant
        match request:
            case _Answer(item=item, answer=answer):
                return {"answers": study.answer(participant, item, answer)}
            case _Language(language=code):
                study.choose_language(participant, code)
            case _Command(type="proceed"):
                study.proceed(participant)
            case _Command():
                study.decline(participant)
        return None

    def _view(self) -> View:
        """It must hold nothing that tells the condition."""
        study, protocol = self._study, self._study.protocol
        with study.reading() as register:
            participant = register.find("pseudonym", self._participant.pseudonym) or self._participant
            answers = register.answers_at(participant)
        code, step = language_of(self._campus, participant), study.step_of(participant)
        stage = step and step.stage
        instrument = protocol.instruments[stage.instrument] if isinstance(stage, Questionnaire) else None
        return {
            **words_view(code),
            "languages": self._campus.languages,
            "hasChosen": participant.language is not None,
            "pseudonym": participant.pseudonym,
            "step": participant.step,
            "steps": len(protocol.steps),
            "kind": stage.kind if stage else participant.status,
            "text": instrument.prompt[code] if instrument else self._text(participant, code),
            "standIn": bool(instrument and instrument.stand_in),
            "questions": [_question(each, code) for each in protocol.questions(stage)] if stage else [],
            "answers": answers,
            "wait": study.wait_left(participant),
        }

    def _text(self, participant: Participant, code: Code) -> str:
        """Whoever leaves early is owed the debriefing too."""
        steps = self._study.protocol.steps
        if participant.status == "dropped_out":
            shown = [step for step in steps if step.stage.kind == "debriefing"]
        else:
            shown = list(filter(None, [self._study.step_of(participant)]))
        return "\n\n".join(step.stage.text[code] for step in shown if isinstance(step.stage, Reading))


def _question(question: Question, code: Code) -> View:
    return {
        **question.model_dump(include={"id", "min", "max", "optional"}),
        "kind": question.kind,
        "text": question.text[code],
        "choices": [choice[code] for choice in question.choices or []],
        "maxLength": MAX_ANSWER_CHARACTERS,
    }
