"""The socket on which AIWolf's agents come in, and wait for a seat."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from evenhand.werewolf.aiwolf import Guest, GuestError, Packet
from evenhand.werewolf.rooms import RoomManager

MAX_GUESTS = 64
_TRY_LATER = 1013


def guest_route(rooms: RoomManager, timeout: float) -> Callable[[WebSocket], Awaitable[None]]:
    places = asyncio.Semaphore(MAX_GUESTS)

    async def route(socket: WebSocket) -> None:
        async def send(packet: Packet) -> None:
            try:
                await socket.send_json(packet)
            except WebSocketDisconnect:
                raise ConnectionResetError from None

        await socket.accept()
        if places.locked():
            await socket.close(_TRY_LATER, f"{MAX_GUESTS} agents are here already.")
            return
        async with places:
            guest = Guest(send, timeout)
            tasks = [asyncio.create_task(_listen(socket, guest)), asyncio.create_task(_stay(rooms, guest))]
            try:
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                rooms.lobby[:] = [each for each in rooms.lobby if each is not guest]
            with suppress(WebSocketDisconnect, RuntimeError):
                await socket.close()

    return route


async def _listen(socket: WebSocket, guest: Guest) -> None:
    """Until it leaves, or floods us with replies that nobody asked for."""
    with suppress(asyncio.QueueFull):
        while (message := await socket.receive())["type"] == "websocket.receive":
            guest.replies.put_nowait(message.get("bytes") or message.get("text") or "")
    if guest.replies.full():
        guest.replies.get_nowait()
    guest.replies.put_nowait(None)


async def _stay(rooms: RoomManager, guest: Guest) -> None:
    with suppress(GuestError):
        guest.name = re.sub(r"[^\w.-]", "_", await guest.ask({"request": "NAME"}))[:40]
        rooms.lobby.append(guest)
        rooms.notify(f"{guest.name} waits for a seat in the next game.")
        await guest.dismissed.wait()
