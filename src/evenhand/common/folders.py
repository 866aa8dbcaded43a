"""Where Evenhand keeps things."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The players' records."""
    chosen = os.environ.get("EVENHAND_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("evenhand", appauthor=False)


def cache_folder() -> Path:
    """What can be made or fetched again: compiled code and the pose model."""
    return platformdirs.user_cache_path("evenhand", appauthor=False)
