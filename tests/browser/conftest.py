import pytest

from evenhand.play.fight import game
from tests.support.browser import close_browser


@pytest.fixture(scope="package", autouse=True)
def _one_browser_for_this_folder():
    yield
    close_browser()


@pytest.fixture
def camera_speed(monkeypatch):
    """A speed for a game before a camera. The player counts as gone after the same real time as usual."""
    speed = 3
    monkeypatch.setattr(game, "AWAY_FRAMES", speed * game.AWAY_FRAMES)
    return speed
