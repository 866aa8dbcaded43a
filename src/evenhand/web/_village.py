"""The server's side of Werewolf's page, for the person and for the experimenter's console."""

import asyncio
import secrets
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from fastapi import FastAPI
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from evenhand._errors import EvenhandError, InputError
from evenhand.web._guest_route import guest_route
from evenhand.web._outbox import Outbox
from evenhand.web._site import create_site
from evenhand.web._village_views import console_view, seat_view, setup_view
from evenhand.werewolf._events import PERSON, Role, Speech
from evenhand.werewolf._hall import Booking, Hall
from evenhand.werewolf._log import log_of
from evenhand.werewolf._room import Room
from evenhand.werewolf._table import Setting
from evenhand.werewolf._talk._languages import Code, language
from evenhand.werewolf._talk._understanding import MAX_CHARACTERS
from evenhand.werewolf._transcript import transcript

_MAX_REQUEST = 4000
_CONSOLE_SECONDS = 1  # between looks for new games
_Seat = Annotated[int, Field(ge=1, le=15)]


@dataclass(frozen=True)
class House:
    hall: Hall
    fixed: dict[str, Any] = field(default_factory=dict)  # settings that the page neither offers nor learns
    guest_timeout: float = 60
    console_key: str = field(default_factory=lambda: secrets.token_urlsafe(16))


class _Join(BaseModel):
    type: Literal["join"]
    language: Code
    game: str | None = None
    key: str | None = None  # the console's


class _Start(BaseModel):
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


class _Say(_ForSeat):
    type: Literal["say"]
    phrase: _Phrase


class _Type(_ForSeat):
    type: Literal["type"]
    text: Annotated[str, Field(max_length=MAX_CHARACTERS, pattern=r"\S")]


class _Correct(_ForSeat):
    type: Literal["correct"]
    line: Annotated[int, Field(ge=0)]
    phrase: _Phrase | None


class _Choose(_ForSeat):
    type: Literal["choose"]
    target: _Seat


class _Command(_ForSeat):
    type: Literal["ready", "fast", "slow", "take", "give"]


_Request = _Join | _Start | _Say | _Type | _Correct | _Choose | _Command
_REQUESTS: TypeAdapter[_Request] = TypeAdapter(Annotated[_Request, Field(discriminator="type")])


def village_site(house: House) -> FastAPI:
    site = create_site("village.html", lambda: _Villager(house), house.hall.store)
    site.add_api_websocket_route("/ws", guest_route(house.hall, house.guest_timeout))

    @site.get("/_werewolf/{game_id}.log")
    async def log(game_id: str) -> PlainTextResponse:
        booking = await house.hall.resume(game_id)
        if not booking or booking.room.table.game.ask:
            raise InputError("There is no such finished game.")
        room = booking.room
        names = {seat: f"{name},{language('en').name_of(seat)}" for seat, name in room.names.items()}
        headers = {"Content-Disposition": 'attachment; filename="werewolf.log"'}
        return PlainTextResponse(log_of(room.table.game, names), headers=headers)

    return site


class _Villager:
    def __init__(self, house: House) -> None:
        self.outbox = Outbox()
        self._house, self._hall = house, house.hall
        self._language = language("en")
        self._booking: Booking | None = None
        self._is_console = False
        self._changed = asyncio.Event()

    async def run(self) -> None:
        try:
            while True:
                try:
                    await asyncio.wait_for(
                        self._changed.wait(), _CONSOLE_SECONDS if self._is_console else None
                    )
                except TimeoutError:
                    if self._booking or not self._hall.bookings:
                        continue
                    self._enter(next(reversed(self._hall.bookings.values())))
                self._changed.clear()
                self._show()
        finally:
            self._enter(None)

    async def receive(self, message: str | bytes) -> None:
        try:
            if len(message) > _MAX_REQUEST:
                raise InputError(f"The request is over the limit of {_MAX_REQUEST:,} characters.")
            await self._obey(_REQUESTS.validate_json(message))
        except ValidationError as error:
            self.outbox.put("problem", {"message": f"{error.errors()[0]['msg']}."})
        except EvenhandError as error:
            self.outbox.put("problem", {"message": str(error)})
        self._changed.set()

    async def _obey(self, request: _Request) -> None:
        if isinstance(request, _Join):
            self._language = language(request.language)
            self._is_console = secrets.compare_digest(
                (request.key or "").encode(), self._house.console_key.encode()
            )
            self._enter(await self._hall.resume(request.game) if request.game else None)
        elif isinstance(request, _Start):
            chosen = {"seed": secrets.randbits(48), **request.model_dump(include={"seats", "role", "rate"})}
            self._enter(
                self._hall.open(request.player, Setting(**chosen | self._house.fixed), self._language)
            )
        elif self._booking and (request.seat != PERSON) == self._is_console:
            self._play(self._booking.room, request)
        else:
            raise InputError("That is not your seat.")

    def _play(self, room: Room, request: _Say | _Type | _Correct | _Choose | _Command) -> None:
        seat = request.seat
        match request:
            case _Say(phrase=phrase):
                room.speak(seat, (_speech(room, seat, phrase),))
            case _Type(text=text):
                room.speak(seat, text=text.strip())
            case _Correct(line=line, phrase=phrase):
                lines = list(transcript(room.table.game, self._language, None if self._is_console else seat))
                meant = (_speech(room, seat, phrase),) if phrase else ()
                room.correct(seat, lines[min(line, len(lines) - 1)].event, meant)
            case _Choose(target=target):
                room.choose(seat, target)
            case _Command(type="ready"):
                room.finish_talking(seat)
            case _Command(type="fast" | "slow"):
                room.fast = request.type == "fast"
            case _Command():
                room.take_over(seat, taken=request.type == "take")

    def _enter(self, booking: Booking | None) -> None:
        if self._booking:
            self._booking.visitors -= 1
            self._booking.room.on_change.discard(self._changed.set)
        self._booking = booking
        if booking:
            booking.visitors += 1
            booking.room.on_change.add(self._changed.set)

    def _show(self) -> None:
        view = dict(setup_view(self._language, self._house.fixed))
        if self._is_console:
            view |= console_view(self._hall, self._booking, self._language)
        elif self._booking:
            view |= seat_view(self._booking, self._language)
        self.outbox.put("village", view)


def _speech(room: Room, seat: int, phrase: _Phrase) -> Speech:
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
