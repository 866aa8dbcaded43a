"""What Werewolf's page may send on its socket."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from evenhand._errors import InputError
from evenhand.werewolf._events import PERSON, Role, Speech
from evenhand.werewolf._room import Room
from evenhand.werewolf._talk._languages import Code
from evenhand.werewolf._talk._understanding import MAX_CHARACTERS

_Seat = Annotated[int, Field(ge=1, le=15)]


class Join(BaseModel):
    type: Literal["join"]
    language: Code
    game: str | None = None
    key: str | None = None  # the console's


class Start(BaseModel):
    type: Literal["start"]
    player: str = ""
    seats: int = 7
    role: Role | None = None
    rate: Annotated[float, Field(ge=0, le=1)] | None = None


class _ForSeat(BaseModel):
    seat: _Seat = PERSON


class _Phrase(BaseModel):
    act: Literal[
        "claim",
        "deny",
        "report_wolf",
        "report_human",
        "suspect",
        "trust",
        "vote",
        "request",
        "protect",
        "attack",
        "ask_why",
        "ask_who",
    ]
    target: _Seat
    role: Role


class Say(_ForSeat):
    type: Literal["say"]
    phrase: _Phrase


class Type(_ForSeat):
    type: Literal["type"]
    text: Annotated[str, Field(max_length=MAX_CHARACTERS, pattern=r"\S")]


class Correct(_ForSeat):
    type: Literal["correct"]
    line: Annotated[int, Field(ge=0)]
    phrase: _Phrase | None


class Choose(_ForSeat):
    type: Literal["choose"]
    target: _Seat


class Command(_ForSeat):
    type: Literal["ready", "fast", "slow", "take", "give", "leave"]


Request = Join | Start | Say | Type | Correct | Choose | Command
REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


def speech_of(room: Room, seat: int, phrase: _Phrase) -> Speech:
    board, target = room.table.board, phrase.target
    if target not in room.table.game.roles or phrase.role not in board.village:
        raise InputError("There is no such seat or role in this village.")
    match phrase.act:
        case "claim":
            return Speech("claim", role=phrase.role)
        case "deny":
            return Speech("deny")
        case "report_wolf" | "report_human":
            role = Role.MEDIUM if board.claims.get(seat) is Role.MEDIUM else Role.SEER
            return Speech("report", target, role=role, wolf=phrase.act == "report_wolf")
        case "ask_why" | "ask_who":
            return Speech(phrase.act, to=target)
    return Speech(phrase.act, target)
