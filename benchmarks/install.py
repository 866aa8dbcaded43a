"""Installing into clean environments, and using the result. Run: ./run benchmark install PYTHON..."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from crowd import fetched, heard, notify
from servers import launched, socket_at
from tables import header, row
from websockets.asyncio.client import connect

from training.motion.clips import SHARED

PROJECT = Path(__file__).resolve().parents[1]


def run(*command: object) -> str:
    return subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE, text=True).stdout


def seconds(*command: object) -> float:
    began = time.perf_counter()
    run(*command)
    return time.perf_counter() - began


def read_only(folder: Path) -> list[str]:
    """What goes before a command, so that even root sees the folder as read-only. Linux only."""
    script = 'mount --bind "$0" "$0" && mount -o remount,ro,bind "$0" && exec "$@"'
    return ["unshare", "--map-root-user", "--mount", "sh", "-c", script, str(folder)]


async def play_a_round(address: str) -> str:
    async with connect(socket_at(address), proxy=None) as socket:
        await notify(socket, "start", player="A", opponent="sensei", control="keyboard", rounds=1, seconds=5)
        while not (results := await heard(socket, "results"))["saved"]:
            pass
    return "{} : {}".format(*results["rounds"][0]["hp"])


def try_out(python: str, source: str, scratch: Path) -> list[object]:
    """The newest versions that pip finds, and not the pinned ones."""
    os.environ.update(EVENHAND_HOME=str(scratch / "home"), XDG_CACHE_HOME=str(scratch / "cache"))
    run(python, "-m", "venv", scratch / "env")
    run(scratch / "env/bin/pip", "install", "--quiet", "--disable-pip-version-check", source)
    plain = scratch / "env/bin/evenhand"
    command = [*read_only(scratch / "env"), str(plain)]
    simulate = *command, "simulate", "--players", 2, "--rounds", 1, "--seconds", 5, "--workers", 1
    first, second = seconds(*simulate), seconds(*simulate)
    with launched("play", "--port", 0, command=command) as (_, address):
        for page in ("", "werewolf", "controller", "studies", "progress", "_web/study/static/form.js"):
            fetched(address + page)
        played = asyncio.run(play_a_round(address))
    events = json.loads(run(*command, "analyze", SHARED / "video/punches_side.mp4", "--json"))["events"]
    run(*command, "study", "rehearse", "werewolf", "--out", scratch / "rehearsal")
    helps = median(seconds(plain, "--help") for _ in range(9))
    return [played, len(events), f"{first:.0f} s, then {second:.0f} s", f"{helps:.2f} s"]


def main(pythons: list[str]) -> None:
    os.environ.pop("PYTHONPATH", None)
    header("Python", "From", "A round's HP", "Motions in a video", "`simulate`, twice", "`--help`")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        url = f"git+{PROJECT.as_uri()}"
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", url)
        for python in pythons:
            for kind, source in (("A wheel", str(*Path(folder).glob("*.whl"))), ("A git URL", url)):
                with tempfile.TemporaryDirectory() as scratch:
                    row(run(python, "--version").split()[1], kind, *try_out(python, source, Path(scratch)))


if __name__ == "__main__":
    main(sys.argv[1:] or [sys.executable])
