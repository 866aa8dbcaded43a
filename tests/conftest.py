import gc
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock, ReadWriteLock
from hypothesis import settings

from tests.support.project import need

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """Tests that run alone come first, before there are long ones to wait for."""
    items.sort(key=lambda item: not item.get_closest_marker("alone"))


def pytest_collection_finish():
    gc.freeze()  # The libraries stay for good, so the collector need not walk them again and again.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """While a test marked `alone` runs, the other processes wait."""
    if not hasattr(item.config, "workerinput"):
        return (yield)
    folder = Path(item.config.option.basetemp).parent
    machine = ReadWriteLock(folder / "machine.lock")
    with ExitStack() as turn:
        with FileLock(folder / "queue.lock"):  # Nobody overtakes a test that is waiting to be alone.
            turn.enter_context(
                machine.write_lock() if item.get_closest_marker("alone") else machine.read_lock()
            )
        return (yield)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the records of whoever runs it."""
    monkeypatch.setenv("EVENHAND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def models():
    from evenhand import ModelError
    from evenhand.body.pose import find_models

    try:
        return find_models()
    except ModelError as error:
        need(False, f"needs the pose model: {error}")


@pytest.fixture(scope="session")
def display():
    """The name of an X display of our own."""
    need(shutil.which("Xvfb"), "needs Xvfb on PATH")
    from tests.support.desktop import xvfb

    with xvfb() as name:
        yield name
