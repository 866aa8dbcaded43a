import shutil

import pytest
from hypothesis import settings
from support import need

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the records of whoever runs it."""
    monkeypatch.setenv("EVENHAND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def models():
    from evenhand import ModelError
    from evenhand.body._model_files import find_models

    try:
        return find_models()
    except ModelError as error:
        need(False, f"needs the pose model: {error}")


@pytest.fixture(scope="session")
def display():
    """The name of an X display of our own."""
    need(shutil.which("Xvfb"), "needs Xvfb on PATH")
    from desktop import xvfb

    with xvfb() as name:
        yield name
