"""The server, over real sockets on loopback."""

import json
import socket
import sys
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from evenhand.opponents import ActionHistory
from evenhand.play.fight import GameRecord
from evenhand.store import Store
from evenhand.web.play.pictures import PICTURE_HEADER
from evenhand.web.server import listen
from evenhand.web.server.messages import MAX_MESSAGE_BYTES
from evenhand.web.server.site import MAX_PAGES
from tests.support.database import stored
from tests.support.games import new_game, play_at_random
from tests.support.servers import get, serving

START = {"type": "start", "player": "A", "opponent": "idle", "control": "keyboard", "rounds": 2, "seconds": 5}


@pytest.fixture
def address(home):
    with serving() as address:
        yield address


def page_socket(address, **options):
    return connect(f"ws://{address}/_socket", proxy=None, max_queue=None, **options)


def next_message(page, kind, **wanted):
    for _ in range(5000):
        message = json.loads(page.recv(timeout=30))
        if message["type"] == kind and wanted.items() <= message.items():
            return message
    raise AssertionError(f"no {kind} message came")


def test_it_listens_on_loopback_only_and_takes_the_next_port_if_need_be(monkeypatch):
    with listen(0) as first:
        monkeypatch.setattr("evenhand.web.server.listening.USUAL_PORT", first.getsockname()[1])
        with listen(None) as second:
            assert second.family == socket.AF_INET
            assert second.getsockname()[0] == first.getsockname()[0] == "127.0.0.1"
            assert second.getsockname()[1] > first.getsockname()[1]


def test_nothing_is_held_back_for_an_acknowledgement_or_a_larger_window():
    with (
        listen(0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as served,
    ):
        assert served.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
        assert sys.platform != "linux" or served.getsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG) <= 16_384


def test_a_key_that_comes_before_a_woken_page_is_drawn_resumes_the_fight(address):
    with page_socket(address) as page:
        page.send(json.dumps(START | {"seconds": 60}))
        page.send(json.dumps({"type": "awake"}))
        next_message(page, "frame", phase="paused")
        page.send(json.dumps({"type": "proceed"}))
        assert next_message(page, "frame", phase="countdown")


def test_only_its_own_page_is_answered(address):
    assert "default-src 'self'" in get(address).getheader("Content-Security-Policy")
    assert get(address, "/_web/play/static/main.js").getheader("Content-Type").startswith("text/javascript")
    assert get(address, Host="localhost:1").status == 200
    assert get(address, Host="elsewhere.example").status == 403
    assert get(address, Origin="http://elsewhere.example").status == 403
    with pytest.raises(InvalidStatus, match="403"):
        page_socket(address, origin="http://localhost:1")


@pytest.mark.parametrize(
    ("message", "complaint"),
    [
        ("{", "Invalid JSON"),
        ("[" * 9000, "limit of 8,000 characters"),
        (json.dumps(START | {"rounds": 0}), "rounds"),
        (json.dumps(START | {"opponent": "hal"}), "no opponent 'hal'"),
        (json.dumps(START | {"player": "x" * 61}), "at most 60"),
        (json.dumps({"type": "keys", "keys": 128}), "keys"),
        (b"\1", "picture"),
        (PICTURE_HEADER.pack(1, 2, 2) + bytes(15), "picture"),
        (PICTURE_HEADER.pack(float("nan"), 2, 2) + bytes(16), "picture"),
    ],
    ids=range(9),
)
def test_a_bad_message_is_explained_and_play_goes_on(address, message, complaint):
    with page_socket(address) as page:
        page.send(message)
        assert complaint in next_message(page, "problem")["message"]
        page.send(json.dumps(START))
        assert next_message(page, "frame")["phase"] == "countdown"


@pytest.mark.parametrize(
    ("messages", "code"), [([bytes(MAX_MESSAGE_BYTES + 1)], 1009), (['{"type": "pause"}'] * 5000, 4000)]
)
def test_too_much_closes_the_socket(address, messages, code):
    def send_and_wait(page):
        for message in messages:
            page.send(message)
        next_message(page, "nothing")

    with page_socket(address) as page, pytest.raises(ConnectionClosed) as closed:
        send_and_wait(page)
    # A server that closes with bytes unread resets the connection, which can swallow its reason.
    assert closed.value.rcvd is None or closed.value.rcvd.code == code
    assert get(address).status == 200


def test_one_page_too_many_is_told_so(address):
    with ExitStack() as pages:
        for _ in range(MAX_PAGES):
            next_message(pages.enter_context(page_socket(address)), "menu")
        with pytest.raises(ConnectionClosed, match="other tabs"):
            next_message(pages.enter_context(page_socket(address)), "menu")


def test_each_round_is_saved_as_it_ends_and_a_failed_save_is_made_up_for(address):
    with page_socket(address) as page:
        page.send(json.dumps(START))
        next_message(page, "results", saved=True)
        assert stored("SELECT number, frames FROM rounds") == [(1, 300)]

        aside = Store().path.rename(Store().path.with_name("aside"))
        Store().path.mkdir()
        next_message(page, "frame", phase="rest")
        page.send('{"type": "proceed"}')
        assert "EVENHAND_HOME" in next_message(page, "problem")["message"]

        Store().path.rmdir()
        aside.rename(Store().path)
        next_message(page, "results", saved=True)
        assert stored("SELECT number FROM rounds") == [(1,), (2,)]


def test_the_action_history_is_kept_across_games_and_visits(home, tmp_path):
    earlier = play_at_random(new_game("mcts", rounds=2, seconds=5), seed=1)
    Store().save(GameRecord("A", earlier.settings, earlier.records))
    (tmp_path / "teller.py").write_text(
        "import evenhand\n"
        "class Teller(evenhand.Mcts):\n"
        "    def __init__(self, briefing): raise ValueError(briefing.history.series())\n"
    )
    remembered = ActionHistory(record.counteractions for record in earlier.records).series()
    with serving(opponent=str(tmp_path / "teller.py")) as address, page_socket(address) as page:
        for player, expected in (("a", remembered), ("B", {})):
            page.send(json.dumps(START | {"player": player, "control": "body", "opponent": "teller.py"}))
            assert next_message(page, "problem")["message"].endswith(f"ValueError: {expected}")


def test_a_page_cannot_name_a_file_and_a_failing_opponent_ends_only_its_game(home, tmp_path):
    path = tmp_path / "bad.py"
    path.write_text("import evenhand\nclass Bad(evenhand.Opponent):\n    def decide(self, fight): 1 / 0")
    with serving(opponent=str(path)) as address, page_socket(address) as page:
        assert next_message(page, "menu", opponent="bad.py")["opponents"]["bad.py"]["title"] == "Bad"
        page.send(json.dumps(START | {"opponent": str(path)}))
        assert "There is no opponent" in next_message(page, "problem")["message"]
        page.send(json.dumps(START | {"opponent": "bad.py"}))
        assert "bad.py, line 3: ZeroDivisionError" in next_message(page, "problem")["message"]
        page.send(json.dumps(START | {"opponent": "ddahp"}))
        next_message(page, "frame", phase="fight")
