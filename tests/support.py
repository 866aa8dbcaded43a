import os
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[1]
SHARED = PROJECT.parent / "shared"


def need(present, reason):
    """Skip without something that a test needs, except in CI, where nothing may skip."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def shared(name):
    need((SHARED / name).exists(), f"needs ../shared/{name}")
    return SHARED / name
