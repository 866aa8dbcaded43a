"""All the rooms of one server, the guests who wait for a seat, and keeping every game in the records."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from evenhand._errors import InputError, StoreError
from evenhand.store._players import player_name
from evenhand.store._rows import now
from evenhand.store._store import Store
from evenhand.werewolf._guests import Guest
from evenhand.werewolf._room import Room
from evenhand.werewolf._saving import rows_of, table_of
from evenhand.werewolf._table import Setting, Table
from evenhand.werewolf._talk._languages import Language

MAX_ROOMS = 64
_RETRY_SECONDS = 3


@dataclass
class Booking:
    id: str  # Whoever knows it can sit in the person's seat.
    player: str
    room: Room
    started_at: str = field(default_factory=now)
    saved_moves: int | None = None
    visitors: int = 0
    tasks: list["asyncio.Task[None]"] = field(default_factory=list)


class Hall:
    def __init__(self, store: Store, tell: Callable[[str], None]) -> None:
        self.store = store
        self.bookings: dict[str, Booking] = {}
        self.lobby: list[Guest] = []
        self.tell = tell

    def open(self, player: str, setting: Setting, language: Language, game_id: str | None = None) -> Booking:
        booking = Booking(
            game_id or secrets.token_hex(12), player_name(player), Room(Table(setting), self.tell)
        )
        self._admit(booking)
        booking.room.seat_guests(self.call_guests(setting.seats - 1), language)
        return booking

    async def resume(self, game_id: str) -> Booking | None:
        """Also after the server has been stopped. Our agents then play for any guests."""
        row = None if game_id in self.bookings else await asyncio.to_thread(self.store.werewolf_game, game_id)
        if row and game_id not in self.bookings:
            room = Room(table_of(row), self.tell)
            self._admit(Booking(game_id, row["player"], room, row["started_at"], len(room.table.game.moves)))
        return self.bookings.get(game_id)

    def close(self, game_id: str) -> None:
        for task in self.bookings.pop(game_id).tasks:
            task.cancel()

    def call_guests(self, most: int) -> list[Guest]:
        called, self.lobby = self.lobby[:most], self.lobby[most:]
        return called

    def _admit(self, booking: Booking) -> None:
        """A room that nobody is in makes way. It is in the records, and can be resumed."""
        if len(self.bookings) >= MAX_ROOMS:
            empty = next((each for each in self.bookings.values() if not each.visitors), None)
            if empty is None:
                raise InputError(f"{MAX_ROOMS} games are being played here already. Try again later.")
            self.close(empty.id)
        self.bookings[booking.id] = booking
        booking.tasks = [asyncio.create_task(booking.room.run()), asyncio.create_task(self._keep(booking))]
        for task in booking.tasks:  # A failure must show now, and not as a game that silently stands still.
            task.add_done_callback(lambda ended: ended.cancelled() or ended.result())

    async def _keep(self, booking: Booking) -> None:
        changed, game, complained = asyncio.Event(), booking.room.table.game, False
        booking.room.on_change.add(changed.set)
        while game.ask or booking.saved_moves != len(game.moves):
            if booking.saved_moves == len(game.moves):
                changed.clear()
                await changed.wait()
                continue
            try:
                await self._save(booking)
            except StoreError as error:
                if not complained:
                    self.tell(f"{error} Saving will be tried again.")
                complained = True
                await asyncio.sleep(_RETRY_SECONDS)

    async def _save(self, booking: Booking) -> None:
        table = booking.room.table
        moves, (game, intentions) = len(table.game.moves), rows_of(table, booking.id, booking.started_at)
        continues = booking.saved_moves is not None
        await asyncio.to_thread(
            self.store.save_werewolf, booking.player, game, intentions, continues=continues
        )
        booking.saved_moves = moves
