"""The server's side of Werewolf's page, for the person and for the experimenter's console."""

import asyncio
import secrets
from dataclasses import dataclass, field
from typing import Any

from fastapi import FastAPI
from fastapi.responses import PlainTextResponse

from evenhand._errors import EvenhandError, InputError
from evenhand.web._guest_route import guest_route
from evenhand.web._messages import parsed
from evenhand.web._outbox import Outbox, View
from evenhand.web._site import add_page, records_site
from evenhand.web._village_requests import (
    REQUESTS,
    Choose,
    Command,
    Correct,
    Join,
    Request,
    Say,
    Start,
    Type,
    speech_of,
)
from evenhand.web._village_views import console_view, seat_view, setup_view
from evenhand.werewolf._events import PERSON
from evenhand.werewolf._hall import Booking, Hall
from evenhand.werewolf._log import log_of
from evenhand.werewolf._room import Room
from evenhand.werewolf._table import Setting
from evenhand.werewolf._talk._languages import language
from evenhand.werewolf._transcript import transcript

_CONSOLE_SECONDS = 1  # between looks for new games


@dataclass(frozen=True)
class House:
    hall: Hall
    fixed: dict[str, Any] = field(default_factory=dict)  # settings that the page neither offers nor learns
    guest_timeout: float = 60
    console_key: str = field(default_factory=lambda: secrets.token_urlsafe(16))


def village_site(house: House) -> FastAPI:
    add_village(site := records_site(house.hall.store), "", house)
    site.add_api_websocket_route("/ws", guest_route(house.hall, house.guest_timeout))
    return site


def add_village(site: FastAPI, path: str, house: House) -> None:
    add_page(site, path, "village.html", lambda: Villager(house))

    @site.get("/_werewolf/{game_id}.log")
    async def log(game_id: str) -> PlainTextResponse:
        booking = await house.hall.resume(game_id)
        if not booking or booking.room.table.game.ask:
            raise InputError("There is no such finished game.")
        room = booking.room
        names = {seat: f"{name},{language('en').name_of(seat)}" for seat, name in room.names.items()}
        headers = {"Content-Disposition": 'attachment; filename="werewolf.log"'}
        return PlainTextResponse(log_of(room.table.game, names), headers=headers)


class Villager:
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
                self.outbox.put("village", self._view())
        finally:
            self._enter(None)

    async def receive(self, message: str | bytes) -> None:
        try:
            await self._obey(parsed(REQUESTS, message))
        except EvenhandError as error:
            self._complain(error)
        self._changed.set()

    def _complain(self, error: EvenhandError) -> None:
        self.outbox.put("problem", {"message": str(error)})

    async def _obey(self, request: Request) -> None:
        if isinstance(request, Join):
            self._language = language(request.language)
            self._is_console = secrets.compare_digest(
                (request.key or "").encode(), self._house.console_key.encode()
            )
            self._enter(await self._hall.resume(request.game) if request.game else None)
        elif isinstance(request, Start):
            chosen = {"seed": secrets.randbits(48), **request.model_dump(include={"seats", "role", "rate"})}
            self._enter(
                self._hall.open(request.player, Setting(**chosen | self._house.fixed), self._language)
            )
        elif self._booking and (request.seat != PERSON) == self._is_console:
            self._play(self._booking.room, request)
        else:
            raise InputError("That is not your seat.")

    def _play(self, room: Room, request: Say | Type | Correct | Choose | Command) -> None:
        seat = request.seat
        match request:
            case Say(phrase=phrase):
                room.speak(seat, (speech_of(room, seat, phrase),))
            case Type(text=text):
                room.speak(seat, text=text.strip())
            case Correct(line=line, phrase=phrase):
                lines = list(transcript(room.table.game, self._language, None if self._is_console else seat))
                meant = (speech_of(room, seat, phrase),) if phrase else ()
                room.correct(seat, lines[min(line, len(lines) - 1)].event, meant)
            case Choose(target=target):
                room.choose(seat, target)
            case Command(type="ready"):
                room.finish_talking(seat)
            case Command(type="fast" | "slow"):
                room.fast = request.type == "fast"
            case Command(type="take" | "give"):
                room.take_over(seat, taken=request.type == "take")

    def _enter(self, booking: Booking | None) -> None:
        if self._booking:
            self._booking.visitors -= 1
            self._booking.room.on_change.discard(self._changed.set)
        self._booking = booking
        if booking:
            booking.visitors += 1
            booking.room.on_change.add(self._changed.set)

    def _view(self) -> View:
        view = dict(setup_view(self._language, self._house.fixed))
        if self._is_console:
            view |= console_view(self._hall, self._booking, self._language)
        elif self._booking:
            view |= seat_view(self._booking, self._language)
        return view
