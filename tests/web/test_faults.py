"""Kills, a full disk, second instances, and pages that close, sleep or stop reading."""

import asyncio
import random
import re
import socket
import sys

import pytest
from kills import during_a_study
from servers import launched, socket_at
from stage import browsing, choose, serving, stored, wait_for_phase, write_camera
from studying import FIGHTS, begun, heard, notify, running, skip_to, written
from support import need, refusal, soon
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from evenhand.lab.speed.drawn_person import LimbAngles, draw_person
from evenhand.store import Store
from evenhand.web.server import Outbox

START = {"opponent": "idle", "control": "keyboard", "rounds": 1, "seconds": 5}


def page_at(address, page=""):
    return connect(socket_at(address, page), proxy=None, max_queue=None)


def set_disk(process, *, full):
    """Every write to a file fails, as on a full disk."""
    need(sys.platform == "linux", "needs Linux, to limit another process's files")
    import resource

    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0 if full else -1, -1))


def test_a_few_kills_lose_no_answer(tmp_path):
    answers, lost, steps, set_back = during_a_study(tmp_path, 2, random.Random(3))
    assert answers > 50
    assert steps
    assert (lost, set_back) == (0, 0)


def test_two_instances_share_the_records_and_a_round_outlives_a_full_disk_and_its_tab():
    with launched("play", "--port", 0) as (process, one), launched("play", "--port", 0) as (_, two):
        with page_at(one) as first, page_at(two) as second:
            heard(first, "menu")
            set_disk(process, full=True)
            notify(first, "start", player="A", **START)
            notify(second, "start", player="B", **START)
            assert "Make sure that the disk has room" in heard(first, "problem")["message"]
            soon(lambda: Store().players() == ["B"])
        set_disk(process, full=False)
        soon(lambda: stored("SELECT frames FROM rounds") == [(300,), (300,)])


def test_a_study_on_a_full_disk_says_so_and_has_no_second_instance(tmp_path):
    study = begun(tmp_path)
    participant, file = skip_to(study, "P001", 1), written(tmp_path, FIGHTS)
    with running(file, "--port", 0) as (process, monitor):
        site, port = re.match(r"(.*:(\d+))/", monitor).groups()
        assert f"Port {port} is in use" in refusal("study", "run", file, "--port", port)
        with page_at(f"{site}/p/{participant.token}", "study") as page:
            heard(page, "form")
            set_disk(process, full=True)
            notify(page, "answer", step=1, item="age", answer=20)
            with pytest.raises(ConnectionClosed, match="Nothing can be saved"):
                heard(page, "saved")
        set_disk(process, full=False)
        with page_at(f"{site}/p/{participant.token}", "study") as page:
            notify(page, "answer", step=1, item="age", answer=20)
            assert heard(page, "saved")["answers"] == {"age": 20}


def test_a_tab_that_sleeps_has_its_fight_paused():
    with serving() as address, browsing(address) as page:
        choose(page, "A", "mcts", 1, 60, "keyboard")
        wait_for_phase(page, "fight")
        page.evaluate("for (const until = Date.now() + 4000; Date.now() < until; );")
        wait_for_phase(page, "paused")
        page.keyboard.press("p")
        wait_for_phase(page, "fight")


@pytest.mark.alone
def test_an_unplugged_camera_pauses_the_fight_and_can_come_back(models, tmp_path):
    camera = write_camera(tmp_path / "camera.y4m", [draw_person(LimbAngles())] * 2, 15)
    with serving() as address, browsing(address, camera) as page:
        page.evaluate("""() => {
            const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
            navigator.mediaDevices.getUserMedia = async (wish) => (window.stream = await open(wish));
        }""")
        choose(page, "A", "idle", 1, 60, "body")
        for button in ("#notice .primary", "#skip-all", "#begin"):
            page.click(button)
        wait_for_phase(page, "fight")
        page.evaluate("stream.getVideoTracks()[0].dispatchEvent(new Event('ended'))")
        wait_for_phase(page, "away")
        assert "Plug it in again" in page.inner_text("#trouble")
        page.click("#trouble .primary")
        wait_for_phase(page, "fight")


def test_a_page_that_stops_reading_holds_up_nobody_and_its_round_is_saved():
    with serving() as address:
        host, port = address.split(":")
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect((host, int(port)))
        with connect(f"ws://{address}/_socket", sock=narrow, max_queue=1, close_timeout=0.1) as deaf:
            notify(deaf, "start", player="A", **START)
            soon(lambda: Store().players() == ["A"])
            with page_at(f"http://{address}") as other:
                assert heard(other, "menu")["players"] == ["A"]


def test_what_waits_for_a_page_does_not_grow():
    async def taken():
        outbox = Outbox()
        for number in range(1000):
            outbox.put("frame", {"frame": number})
        outbox.put("results", {})
        return [await outbox.take(), await outbox.take()]

    assert asyncio.run(taken()) == [{"type": "frame", "frame": 999}, {"type": "results"}]
