"""One home page that leads everywhere, and the guards of every server."""

import re

import pytest
from crowd import fetched
from servers import launched
from stage import browsing, get, serving, wait_for_phase
from studying import begun, hosting, people
from support import refusal
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from evenhand import InputError
from evenhand.web.home.launcher import Launcher
from evenhand.web.server import STUDY_PORT, listen


def follow(page, name):
    """By keyboard alone."""
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent") == name:
            with page.expect_navigation():
                return page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reached {name}")


def is_free(port):
    try:
        listen(port).close()
    except InputError:
        return False
    return True


def test_the_home_page_leads_everywhere_by_keyboard_and_takes_its_study_down_with_it():
    with launched("play", "--port", 0) as (process, address):
        with browsing(address.split("/")[2]) as page:
            for name in ("Progress", "Controller", "Werewolf"):
                follow(page, name)
                page.get_by_role("link", name="Home").wait_for()
                assert page.inner_text("h1") == name
                follow(page, "Home")
                wait_for_phase(page, "menu")
            follow(page, "Studies")
            follow(page, "Start werewolf")
            page.get_by_text("0 of the planned 5").wait_for()
            page.goto(f"{address}studies")
            assert "werewolf is running" in page.inner_text("main")
            assert "/monitor/" not in page.content()
        process.terminate()
        assert process.wait(30) == 0
    assert is_free(STUDY_PORT)


def test_the_controller_is_started_and_stopped_or_says_why_not():
    launcher = Launcher()
    editing = ["control", "slides", "--edit", "--dry-run", "--no-browser", "--port", "0", "--source"]
    with pytest.raises(InputError, match=r"^Camera /dev/video999 cannot be opened"):
        launcher.start("slides", [*editing, "/dev/video999"])
    address = launcher.start("slides", [*editing, "udp:0"])
    try:
        assert get(address.split("/")[2]).status == 200
        with pytest.raises(InputError, match="running already"):
            launcher.start("other", [])
    finally:
        launcher.stop()
    assert not launcher.running


def test_no_foreign_host_or_origin_gets_in_anywhere(tmp_path):
    study = begun(tmp_path)
    with serving() as home, hosting(study) as (lab, study_server):
        pages = [
            (home, ""),
            (home, "/werewolf"),
            (lab, study_server.monitor_path),
            (lab, f"/p/{people(study)[0].token}"),
        ]
        others = [
            (home, path)
            for path in ("/controller/_start?name=slides", "/_record/delete?player=A", "/nowhere")
        ]
        for address, path in pages + others:
            for method in ("GET", "POST", "PUT", "DELETE", "OPTIONS", "PATCH"):
                for host in ("elsewhere.test", "localhost.elsewhere.test", "127.0.0.1.elsewhere.test:80"):
                    assert get(address, path or "/", method, Host=host).status == 403
                for origin in ("http://elsewhere.test", "null", "http://127.0.0.1:1", f"https://{address}"):
                    assert get(address, path or "/", method, Origin=origin).status == 403
        for address, path in pages:
            with pytest.raises(InvalidStatus, match="403"):
                connect(f"ws://{address}{path}/_socket", origin="http://elsewhere.test", proxy=None)
        assert b"There is no &#39;--help&#39;" in fetched(f"http://{home}/controller/_start?name=--help", b"")


@pytest.mark.parametrize(
    "arguments", [["analyze"], ["play", "--port", "x"], ["study", "walk"], ["stats", "--colour"]]
)
def test_a_mistyped_command_gets_one_line_like_any_other_error(arguments):
    assert re.fullmatch(rf"evenhand: .+ See `evenhand {arguments[0]} --help`\.", refusal(*arguments))
