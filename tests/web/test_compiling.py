"""The menu works while the engine is being compiled."""

import threading

from websockets.sync.client import connect

from evenhand import load_character
from evenhand.store import Store
from evenhand.web.home import home_site
from evenhand.web.play import ModelDownload, PlayServer
from evenhand.web.server import address_of, listen, serving_beside
from evenhand.werewolf.rooms import RoomManager
from tests.support.processes import socket_at
from tests.support.sockets import receive, send

START = {"opponent": "idle", "control": "keyboard", "rounds": 1, "seconds": 5}


def test_the_game_that_was_chosen_last_begins_when_the_engine_is_ready(monkeypatch):
    monkeypatch.setattr("evenhand.web.play.play_connection._LOADING_POLLS", 1)
    ready = threading.Event()
    server = PlayServer(load_character(), Store(), ModelDownload(), is_compiling=lambda: not ready.is_set())
    with (
        listen(0) as listener,
        home_site(server, RoomManager(Store(), print)) as site,
        serving_beside(site, listener),
        connect(socket_at(address_of(listener)), proxy=None, max_queue=None) as page,
    ):
        receive(page, "menu")
        send(page, "start", player="A", **START)
        assert "getting ready" in receive(page, "waiting")["message"]
        send(page, "start", player="B", **START)
        send(page, "choose_player", player="B", adds=True)
        assert receive(page, "home")["player"] == "B"
        ready.set()
        assert receive(page, "game")["player"] == "B"
