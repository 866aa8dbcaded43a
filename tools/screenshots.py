"""Take the manual's pictures, into docs/images: `./run screenshots [SCENE...]`.

No person is in them. The camera shows a drawing, and the records are made up. It needs Chromium, a Japanese
font and an idle machine, because a fight pauses when the camera's pictures come too slowly.
"""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import cv2
import numpy as np
from playwright.sync_api import Page, sync_playwright

from evenhand import load_character
from evenhand.health import THESIS_TABLE, Moved, Segments, Tally
from evenhand.lab.experiments import play_round
from evenhand.lab.players import DEFAULT_POPULATION, Preferences, SimulatedPlayer, draw_traits
from evenhand.lab.speed import workout
from evenhand.opponents import choose_opponent
from evenhand.opponents.search import Budget
from evenhand.play.fight import GameRecord, GameSettings, Round, RoundRecord
from evenhand.store import Store
from evenhand.study import freeze, load_plan
from evenhand.web.server import HOST, listen, serving_beside
from evenhand.web.study import StudyServer, study_site

IMAGES = Path(__file__).parent.parent / "docs/images"
PLAYER = "Demo"
_RATE = 15  # of the camera, in pictures a second
_WEEKS = 6
_PATIENCE = 300  # seconds: a first start compiles the engine


def play(page: Page, _: Path) -> None:
    with _running("play") as address:
        page.goto(address)
        page.wait_for_selector("#history-rows tr")
        page.fill("#player", "Guest")
        page.wait_for_selector("#history", state="hidden")
        _save(page, "menu")
        page.fill("#rounds", "1")
        page.fill("#seconds", "30")
        page.click("#setup button[value=body]")
        page.click("#notice .primary")
        page.click("#skip-all")
        page.click("[data-routine=instructor]")
        page.wait_for_selector("#correction:has-text('I read that as')")
        _save(page, "instructor")
        page.click("#skip-all")
        page.click("#begin")
        page.wait_for_selector("#clock:text-is('15')")
        page.wait_for_selector("body[data-phase=fight] #seen-motion:has-text('kick')")
        _save(page, "fight")
        page.wait_for_selector("body[data-phase=results] #results-rows tr")
        _save(page, "results")


def records(page: Page, _: Path) -> None:
    with _running("play") as address:
        page.goto(f"{address}/progress?player={PLAYER}")
        _save(page, "progress")
        page.get_by_text("Printable report").click()
        page.wait_for_load_state()
        page.set_viewport_size({"width": 900, "height": 1075})
        _save(page, "report")


def japanese(page: Page, _: Path) -> None:
    with _running("play") as address:
        page.goto(address)
        page.select_option("#language", "ja")
        page.wait_for_selector("html[lang=ja] #history-rows tr")
        _save(page, "japanese")


def editor(page: Page, camera: Path) -> None:
    with _running("control", "platformer", "--edit", "--dry-run", "--source", str(camera)) as address:
        page.goto(address)
        page.wait_for_selector(".condition.lit")
        page.click("#switch")
        page.wait_for_selector("#bal:has-text('0.')")
        page.wait_for_selector(".condition.lit")
        _save(page, "editor")


def werewolf(page: Page, _: Path) -> None:
    with _running("werewolf", "--seed", "11", "--role", "villager") as address:
        page.goto(address)
        page.click("#setup button")
        page.wait_for_selector("#tutorial[open]")
        page.keyboard.press("Escape")
        page.fill("#text", "I think Finn is a wolf.")
        page.keyboard.press("Enter")
        page.locator("#chat .talk").nth(5).wait_for()
        _save(page, "werewolf")


def study(page: Page, _: Path) -> None:
    server = StudyServer(freeze("thesis", *load_plan("thesis")), print)
    with listen(0) as listener, serving_beside(study_site(server), listener):
        monitor = f"http://{HOST}:{listener.getsockname()[1]}{server.monitor_path}"
        page.set_viewport_size({"width": 1280, "height": 440})
        page.goto(monitor)
        page.goto(page.get_by_role("link", name="Open").first.evaluate("link => link.href"))
        agree = page.get_by_role("button", name="I agree")
        agree.wait_for()
        _save(page, "study-form")
        agree.click()
        page.wait_for_selector("body[data-phase=questions]")
        page.goto(monitor)
        page.wait_for_selector("#participants tr")
        _save(page, "study-monitor")


SCENES = {scene.__name__: scene for scene in (play, records, japanese, editor, werewolf, study)}


def _save(page: Page, name: str) -> None:
    page.screenshot(path=IMAGES / f"{name}.png")
    print(f"{name}.png", flush=True)


@contextmanager
def _running(*command: str) -> Iterator[str]:
    """Yields the address of the command's page."""
    with listen(0) as listener:
        port = listener.getsockname()[1]
    arguments = [sys.executable, "-m", "evenhand", *command, "--no-browser", "--port", str(port)]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL) as process:
        try:
            while not _is_open(port):
                if process.poll() is not None:
                    sys.exit(f"evenhand {command[0]} has stopped.")
                time.sleep(0.2)
            yield f"http://{HOST}:{port}"
        finally:
            process.terminate()


def _is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def _write_camera(path: Path) -> Path:
    """A .y4m video, which Chromium can use as a camera."""
    pictures = workout(_RATE) * 4  # The controller sees nobody for a second each time it starts again.
    height, width = pictures[0].shape[:2]
    frames = (b"FRAME\n" + cv2.cvtColor(each, cv2.COLOR_BGR2YUV_I420).tobytes() for each in pictures)
    path.write_bytes(f"YUV4MPEG2 W{width} H{height} F{_RATE}:1 Ip C420jpeg\n".encode() + b"".join(frames))
    return path


def _make_up_records() -> None:
    """A simulated player's games against Sensei, dated one a week."""
    random, store = np.random.default_rng(1), Store()
    traits = draw_traits(random, DEFAULT_POPULATION)
    player = SimulatedPlayer(traits, Preferences(traits, random, "surprise"), random)
    for week in range(_WEEKS):
        settings = GameSettings(load_character(), "sensei", "body", seed=week)
        opponent = choose_opponent("sensei").build(Budget(50), week)
        date = (datetime.now(UTC) - timedelta(weeks=_WEEKS - 1 - week)).isoformat(timespec="seconds")
        game = GameRecord(PLAYER, settings, [], date)
        for number in range(1, settings.rounds + 1):
            record, _ = play_round(Round(number, settings, opponent, executor=None), player, THESIS_TABLE)
            game.rounds.append(_as_if_filmed(record))
            player.begin_round()
        store.save(game)
        with closing(sqlite3.connect(store.path)) as database, database:
            database.execute("UPDATE rounds SET ended_at = ? WHERE session_id = ?", [date, game.id])


def _as_if_filmed(record: RoundRecord) -> RoundRecord:
    """A simulated player has no measuring error and burns no calories, so both are made up."""
    seconds, momentum = record.frames / 60, record.measurement.momentum
    tally = Tally(
        seconds=seconds,
        legs_seconds=seconds,
        met_seconds=5 * seconds,
        kcal=5 * 70 * seconds / 3600,
        intensity_seconds={"moderate": seconds},
        motions=dict(Counter(name for _, name in record.motions if name.startswith(("punch", "kick")))),
    )
    uncertainty = Segments(*(metres / 10 for metres in momentum))
    return replace(record, moved=Moved(momentum, momentum, uncertainty), tally=tally)


def main(names: list[str]) -> None:
    if not set(names) <= set(SCENES):
        sys.exit(f"The scenes are {', '.join(SCENES)}.")
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        sys.exit("This needs Chromium on PATH.")
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["EVENHAND_HOME"] = home
        _make_up_records()
        camera = _write_camera(Path(home) / "camera.y4m")
        flags = ["--disable-gpu", "--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
        flags += [f"--use-file-for-fake-video-capture={camera}"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        for name in names or SCENES:
            with browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-GB") as page:
                page.set_default_timeout(_PATIENCE * 1000)
                SCENES[name](page, camera)


if __name__ == "__main__":
    main(sys.argv[1:])
