"""The servers of the game and of Werewolf, on a thread and on loopback."""

import http.client
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from evenhand import load_character
from evenhand.engine import Character
from evenhand.opponents import choose_opponent, compile_all
from evenhand.store import Store
from evenhand.web.home import home_site
from evenhand.web.play import ModelDownload, PlayServer
from evenhand.web.records import records_site
from evenhand.web.server import FrameClock, listen, serving_beside
from evenhand.web.werewolf import WerewolfServer, werewolf_site
from evenhand.werewolf.rooms import RoomManager


@contextmanager
def serving(
    character: Character | None = None, opponent: str = "pdahp", speed: float = 1, source: Path | None = None
) -> Iterator[str]:
    """Yields the address, without a scheme."""
    character = character or load_character()
    compile_all()
    play_server = PlayServer(
        character,
        Store(),
        ModelDownload(),
        choose_opponent(opponent),
        new_clock=partial(FrameClock, speed),
        source=source,
    )
    rooms = RoomManager(Store(), print, speed)
    with listen(0) as listener, home_site(play_server, rooms) as site, serving_beside(site, listener):
        yield "{}:{}".format(*listener.getsockname())


def get(address: str, path: str = "/", method: str = "GET", **headers: str) -> http.client.HTTPResponse:
    with closing(http.client.HTTPConnection(address)) as connection:
        connection.request(method, path, headers=headers)
        return connection.getresponse()


@contextmanager
def serving_records() -> Iterator[str]:
    """The pages of players' records alone, for which no opponent is compiled."""
    with listen(0) as listener, serving_beside(records_site(Store()), listener):
        yield "{}:{}".format(*listener.getsockname())


@contextmanager
def serving_werewolf(**fixed: Any) -> Iterator[tuple[str, RoomManager]]:
    werewolf_server = WerewolfServer(RoomManager(Store(), print, speed=300), fixed, console_key="key")
    with listen(0) as listener, serving_beside(werewolf_site(werewolf_server), listener):
        yield "{}:{}".format(*listener.getsockname()), werewolf_server.rooms
