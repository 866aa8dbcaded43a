"""An hour against Sensei, with a drawn person as the camera. Run: ./run benchmark hour [MINUTES]"""

import asyncio
import itertools
import json
import sys
import time

import cv2
import numpy as np
from processes import megabytes, scratch_home
from tables import header, row
from websockets.asyncio.client import ClientConnection, connect

from evenhand.lab.speed import workout
from evenhand.web.play.pictures import PICTURE_HEADER
from tests.support.processes import launched, socket_at
from tests.support.scripted_participants import send

_RATE = 30
_Frames = list[tuple[float, int]]  # the arrival, and the number


async def film(socket: ClientConnection) -> None:
    pictures = [cv2.cvtColor(picture, cv2.COLOR_BGR2RGBA) for picture in workout(_RATE)]
    began = time.perf_counter()
    for index, pixels in enumerate(itertools.cycle(pictures)):
        await asyncio.sleep(began + index / _RATE - time.perf_counter())
        await socket.send(PICTURE_HEADER.pack(index / _RATE, *pixels.shape[1::-1]) + pixels.tobytes())


async def play(address: str, pid: int, minutes: float) -> tuple[list[_Frames], list[float]]:
    """Each stretch of unbroken fighting, and the server's memory at each minute."""
    stretches: list[_Frames] = []
    memory: list[float] = []
    async with connect(socket_at(address), proxy=None, compression=None) as socket:
        await send(socket, "start", player="A", opponent="sensei", control="body", rounds=3, seconds=60)
        filming, began, phase = asyncio.create_task(film(socket)), time.perf_counter(), ""
        while len(memory) <= minutes:
            message, now = json.loads(await socket.recv()), time.perf_counter()
            if now - began >= 60 * len(memory):
                memory.append(megabytes(pid))
            if message["type"] != "frame":
                continue
            before, phase = phase, message["phase"]
            if phase != before and phase in ("lesson", "framing", "paused", "rest", "results"):
                await send(socket, "skip_part" if phase == "lesson" else "proceed")
            elif phase == "fight" and before != phase:
                stretches.append([])
            elif phase == "fight":
                stretches[-1].append((now, message["frame"]))
        filming.cancel()
    return stretches, memory


def main(minutes: int) -> None:
    with scratch_home(), launched("play", "--port", 0) as (process, address):
        stretches, memory = asyncio.run(play(address, process.pid, minutes))
    drift, on_time, frames = 0.0, 0, 0
    for stretch in (each for each in stretches if len(each) > 600):
        offsets = np.array([arrived - number / 60 for arrived, number in stretch])
        drift += np.median(offsets[-120:]) - np.median(offsets[:120])
        on_time += int(np.sum(offsets - np.median(offsets) < 1 / 60))
        frames += stretch[-1][1] - stretch[0][1] + 1
    marks = sorted({round(minutes * share) for share in (0.1, 0.25, 0.5, 0.75, 1)})
    header(*(f"MB at minute {mark}" for mark in marks), "Frames fought", "On time", "Drift in all (ms)")
    row(*(f"{memory[mark]:.0f}" for mark in marks), frames, f"{on_time / frames:.2%}", f"{1000 * drift:.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
