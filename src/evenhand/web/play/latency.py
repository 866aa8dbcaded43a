"""Timing a real fight, from each picture's arrival to the frame that acts on its motion."""

import asyncio
import itertools
import json
import time
import timeit
from dataclasses import dataclass

import cv2
import numpy as np

from evenhand.body.pose import Picture, load_pose_model
from evenhand.common import ENGLISH, EvenhandError
from evenhand.play.fight import COUNTDOWN_FRAMES
from evenhand.web.play.home_messages import MAX_SECONDS
from evenhand.web.play.pictures import PICTURE_HEADER
from evenhand.web.play.play_connection import PlayConnection
from evenhand.web.play.play_server import PlayServer
from evenhand.web.server import FRAME_SECONDS, as_json

PICTURE_RATE = 30
_WARM_UP_PICTURES = _TIMED_PASSES = 30


@dataclass(frozen=True)
class Latency:
    median_ms: float
    p95_ms: float
    actions: int
    frames_on_time: float  # the share that were played before the next one was due
    frames: int
    pose_pass_ms: float  # the median of the pose model alone


async def measure_latency(server: PlayServer, pictures: list[Picture], seconds: float) -> Latency:
    """Play the pictures round and round as a camera, against the server's opponent."""
    pose_pass = _pose_pass_seconds(pictures[0])
    lateness: list[float] = []
    all_waits: list[float] = []

    def stopwatch(late: float, waits: list[float]) -> None:
        lateness.append(late)
        all_waits.extend(waits)

    connection = PlayConnection(server)
    connection.stopwatch = stopwatch
    start = {
        "player": "",
        "opponent": server.opponent.name,
        "control": "body",
        "rounds": 1,
        "seconds": MAX_SECONDS,
    }
    count = _WARM_UP_PICTURES + round((COUNTDOWN_FRAMES * FRAME_SECONDS + seconds) * PICTURE_RATE)
    camera = itertools.cycle([cv2.cvtColor(picture, cv2.COLOR_BGR2RGBA) for picture in pictures])
    async with asyncio.TaskGroup() as tasks:
        running = tasks.create_task(connection.run()), tasks.create_task(_read_as_the_page(connection))
        await connection.receive(json.dumps({"type": "start", **start}))
        await connection.receive(json.dumps({"type": "skip_part"}))  # past the instructor
        began = time.perf_counter()
        for index, pixels in zip(range(count), camera, strict=False):
            t = index / PICTURE_RATE
            message = PICTURE_HEADER.pack(t, pixels.shape[1], pixels.shape[0]) + pixels.tobytes()
            await asyncio.sleep(began + t - time.perf_counter())
            await connection.receive(message)
            if index >= _WARM_UP_PICTURES and index % PICTURE_RATE == 0:
                await connection.receive(json.dumps({"type": "proceed"}))
        for task in running:
            task.cancel()
    if not all_waits:
        raise EvenhandError("No motion was recognised, so there was nothing to time.")
    median, p95 = np.percentile(all_waits, [50, 95]) * 1000
    on_time = np.mean(np.array(lateness) < FRAME_SECONDS)
    return Latency(float(median), float(p95), len(all_waits), float(on_time), len(lateness), 1000 * pose_pass)


def _pose_pass_seconds(picture: Picture) -> float:
    model = load_pose_model()
    (_, axis), *_ = model.detect(picture)
    return float(
        np.median(timeit.repeat(lambda: model.locate(picture, axis), number=1, repeat=_TIMED_PASSES))
    )


async def _read_as_the_page(connection: PlayConnection) -> None:
    while True:
        json.dumps(as_json(await connection.outbox.take(), ENGLISH))
