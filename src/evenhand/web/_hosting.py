"""Games of guests' agents and ours, with no page and no person."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Mapping

from fastapi import FastAPI

from evenhand.store._store import Store
from evenhand.web._guard import OwnPagesOnly
from evenhand.web._guest_route import guest_route
from evenhand.web._listening import HOST, listen
from evenhand.web._server import create_server
from evenhand.werewolf._hall import Hall
from evenhand.werewolf._room import Room
from evenhand.werewolf._table import Setting, Table
from evenhand.werewolf._talk._languages import Language


def hosted(
    settings: Iterable[Setting],
    guests: int,
    language: Language,
    timeout: float,
    port: int | None,
    tell: Callable[[str], None],
) -> Iterator[tuple[Table, Mapping[int, str]]]:
    """Each finished game, with its seats' names. A guest connects anew for each."""
    hall, site = Hall(Store(), tell), FastAPI(openapi_url=None)
    site.add_middleware(OwnPagesOnly)
    site.add_api_websocket_route("/ws", guest_route(hall, timeout))
    server = create_server(site, pings=False)

    async def play(setting: Setting) -> Room:
        while len(hall.lobby) < guests:
            if serving.done():  # The server has had Ctrl+C.
                raise KeyboardInterrupt
            await asyncio.sleep(0.05)
        room = Room(Table(setting), tell, has_person=False)
        room.seat_guests(hall.call_guests(guests), language)
        await room.run()
        return room

    with listen(port) as listener, asyncio.Runner() as runner:
        serving = runner.get_loop().create_task(server.serve([listener]))
        tell(f"Waiting for {guests} AIWolf agents at ws://{HOST}:{listener.getsockname()[1]}/ws")
        for setting in settings:
            room = runner.run(play(setting))
            yield room.table, room.names
        server.should_exit = True
        runner.get_loop().run_until_complete(serving)
