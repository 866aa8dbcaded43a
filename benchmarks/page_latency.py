"""Whether drawing slows picture-to-action, through Chromium: `./run benchmark page_latency`.

It is timed from when the page has a picture from its camera, to the frame that acts on the picture's motion.
"""

import os
import shutil
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

import numpy as np
from playwright.sync_api import Browser, sync_playwright
from tables import header, row

from evenhand.play import Session
from evenhand.player import Profile
from evenhand.store import Store
from evenhand.web.play import GameView, PlayConnection, plain_look
from evenhand.web.play.camera_reader import CameraReader
from evenhand.web.play.pictures import CameraPicture
from tests.support.camera_files import video_as_camera
from tests.support.servers import serving
from training.motion.clips import SHARED

_SECONDS, _TURNS = 15, 3
_OPPONENTS = {
    "One drawing a second": "sensei:rival=tortoise",
    "Plain figures": "sensei:rival=tortoise",
    "Full art": "sensei:rival=tortoise",
    "Pad work": "pads",
}


def _play(browser: Browser, art: str) -> tuple[list[float], int]:
    """The milliseconds for each motion, and the number of pictures that arrived in the round."""
    captured: dict[float, float] = {}  # by the time of arrival
    acted: list[tuple[float, float]] = []  # when each picture arrived, and when it was acted on
    frames: list[float] = []  # when each of the round was played
    offer, game_view, tick = CameraReader.offer, PlayConnection._game_view, PlayConnection._tick

    def note_picture(reader: CameraReader, picture: CameraPicture) -> None:
        captured[picture.arrived] = picture.t
        offer(reader, picture)

    def note_actions(connection: PlayConnection, session: Session, late: float) -> None:
        tick(connection, session, late)
        if session.phase == "fight":
            acted.extend((arrived, time.time()) for arrived in connection._arrivals)
            frames.append(time.perf_counter())

    def shown(connection: PlayConnection, session: Session) -> GameView:
        view = game_view(connection, session)
        return view | {"isPlain": True, "look": plain_look()} if art == "Plain figures" else view

    with (
        patch.object(CameraReader, "offer", note_picture),
        patch.multiple(PlayConnection, _tick=note_actions, _game_view=shown),
        serving(opponent="sensei") as address,
        browser.new_page(viewport={"width": 1280, "height": 720}) as page,
    ):
        page.set_default_timeout(120_000)
        if art == "One drawing a second":
            page.add_init_script(
                "requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 1000)"
            )
        page.add_locator_handler(page.locator("#notice .primary"), lambda button: button.click())
        page.goto(f"http://{address}/#free")
        page.check(f"[value='{_OPPONENTS[art]}']")
        page.fill("#rounds", "1")
        page.fill("#seconds", str(_SECONDS))
        page.click("#setup [value=body]")
        page.wait_for_selector("#moves .tried")
        page.click("#begin")
        page.wait_for_selector("[data-phase=results]")
        origin = page.evaluate("performance.timeOrigin") / 1000
    waits = [1000 * (at - origin - captured[arrived]) for arrived, at in acted]
    return waits, sum(frames[0] <= arrived <= frames[-1] for arrived in captured)


def main() -> None:
    waits: dict[str, list[float]] = defaultdict(list)
    pictures: dict[str, int] = defaultdict(int)
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["EVENHAND_HOME"] = home
        Store().change_profile("A", lambda _: Profile(instructed=True))
        camera = video_as_camera(SHARED / "video/punches_side.mp4", Path(home) / "camera.y4m")
        flags = ["--disable-gpu", "--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
        flags.append(f"--use-file-for-fake-video-capture={camera}")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        for art in [*_OPPONENTS] * _TURNS:
            milliseconds, count = _play(browser, art)
            waits[art] += milliseconds
            pictures[art] += count
    header("The page shows", "Motions", "Median (ms)", "p95 (ms)", "Pictures a second")
    for art, milliseconds in waits.items():
        percentiles = (f"{each:.0f}" for each in np.percentile(milliseconds, [50, 95]))
        row(art, len(milliseconds), *percentiles, f"{pictures[art] / _TURNS / _SECONDS:.1f}")


if __name__ == "__main__":
    main()
