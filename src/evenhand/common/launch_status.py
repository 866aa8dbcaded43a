"""How a command tells the home page, which has started it, where its own page is or why it failed."""

import json
import os
from pathlib import Path
from typing import NamedTuple

from evenhand.common.translation import ENGLISH, translate

FILE_VARIABLE, LANGUAGE_VARIABLE = "EVENHAND_LAUNCH_STATUS", "EVENHAND_LAUNCH_LANGUAGE"


class LaunchStatus(NamedTuple):
    address: str = ""
    error: str = ""


def report_launch(*, address: str = "", error: str = "") -> None:
    """Only the first report counts. Started from a terminal, a command has nobody to report to."""
    if name := os.environ.pop(FILE_VARIABLE, None):
        status = LaunchStatus(address, translate(error, os.environ.get(LANGUAGE_VARIABLE, ENGLISH)))
        (unfinished := Path(f"{name}.part")).write_text(json.dumps(status), "ascii")
        unfinished.replace(name)


def read_launch(file: Path) -> LaunchStatus | None:
    return LaunchStatus(*json.loads(file.read_text("ascii"))) if file.exists() else None
