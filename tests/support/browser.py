"""Chromium, with a file as its camera."""

import shutil
from contextlib import contextmanager

from tests.support.project import need

QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
QUIET += ["--disable-component-update", "--disable-sync"]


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


def wait_for_phase(page, phase):
    page.wait_for_selector(f"body[data-phase={phase}]", state="attached")


def start_game(page, player, opponent, rounds, seconds, control):
    page.fill("#player", player)
    page.check(f"input[value='{opponent}']")
    page.fill("#rounds", str(rounds))
    page.fill("#seconds", str(seconds))
    page.click(f"#setup button[value={control}]")
