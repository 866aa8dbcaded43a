"""A real server on loopback, and Chromium with a file as its camera."""

import http.client
import shutil
import sqlite3
from contextlib import closing, contextmanager
from functools import partial

import cv2
from support import need

from evenhand import load_character
from evenhand.opponents import choose_opponent, compile_all
from evenhand.store import Store
from evenhand.web.home import home_site
from evenhand.web.play import ModelDownload, PlayServer
from evenhand.web.server import FrameClock, listen, serving_beside
from evenhand.werewolf.rooms import RoomManager

QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]


@contextmanager
def serving(character=None, opponent="pdahp", speed=1):
    """Yields the address, without a scheme."""
    character = character or load_character()
    compile_all()
    play_server = PlayServer(
        character, Store(), ModelDownload(), choose_opponent(opponent), new_clock=partial(FrameClock, speed)
    )
    rooms = RoomManager(Store(), print, speed)
    with listen(0) as listener, home_site(play_server, rooms) as site, serving_beside(site, listener):
        yield "{}:{}".format(*listener.getsockname())


@contextmanager
def browsing(
    address,
    camera=None,
    *,
    allowed=True,
    size=(1280, 720),
    phase="menu",
    path="/",
    expected=(),
    locale="en-GB",
):
    """Yields the page, and fails afterwards if it has logged an error that does not begin as `expected`."""
    from playwright.sync_api import sync_playwright

    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    need(chromium, "needs Chromium on PATH")
    flags = ["--use-fake-ui-for-media-stream" if allowed else "--use-fake-ui-for-media-stream=deny"]
    flags += [f"--use-file-for-fake-video-capture={camera}"] if camera else []
    flags += ["--use-fake-device-for-media-stream" + ("" if camera or not allowed else "=device-count=0")]
    errors = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET + flags)
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, locale=locale)
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(f"http://{address}{path}")
        wait_for_phase(page, phase)
        yield page
        browser.close()
    assert not [error for error in errors if not str(error).startswith(expected)]


def get(address, path="/", method="GET", **headers):
    with closing(http.client.HTTPConnection(address)) as connection:
        connection.request(method, path, headers=headers)
        return connection.getresponse()


def wait_for_phase(page, phase):
    page.wait_for_selector(f"body[data-phase={phase}]", state="attached")


def choose(page, player, opponent, rounds, seconds, control):
    page.fill("#player", player)
    page.check(f"input[value='{opponent}']")
    page.fill("#rounds", str(rounds))
    page.fill("#seconds", str(seconds))
    page.click(f"#setup button[value={control}]")


def write_camera(path, pictures, rate):
    """A .y4m file, which Chromium plays round and round."""
    with path.open("wb") as file:
        for picture in pictures:
            if not file.tell():
                height, width = picture.shape[:2]
                file.write(f"YUV4MPEG2 W{width} H{height} F{round(rate * 1000)}:1000 Ip C420jpeg\n".encode())
            file.write(b"FRAME\n" + cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420).tobytes())
    return path


def video_as_camera(video, path):
    capture = cv2.VideoCapture(str(video))
    pictures = []
    while (frame := capture.read())[0]:
        pictures.append(cv2.resize(frame[1], (640, 360), interpolation=cv2.INTER_AREA))
    return write_camera(path, pictures, capture.get(cv2.CAP_PROP_FPS))


def stored(query):
    with closing(sqlite3.connect(Store().path)) as database:
        return database.execute(query).fetchall()
