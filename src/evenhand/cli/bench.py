"""`evenhand bench`"""

import asyncio
import dataclasses
import json
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evenhand.cli.options import AsJson, CharacterFolder
from evenhand.common import EvenhandError

if TYPE_CHECKING:
    from evenhand.engine import Character
    from evenhand.lab.speed import SearchSpeed
    from evenhand.web.play import Latency


def bench(
    as_json: AsJson = False,
    seconds: Annotated[int, typer.Option(min=3, max=300, help="How long the timed fight lasts.")] = 20,
    character: CharacterFolder = None,
) -> None:
    """Measure the search's speed, and the time from a picture to its action."""
    from evenhand.cli.progress_bars import compile_engine, progress
    from evenhand.engine import load_character
    from evenhand.lab.speed import measure_search

    fighter = load_character(character)
    compile_engine()
    with progress("Timing the search"):
        speed = measure_search(fighter)
    latency, problem = None, None
    try:
        latency = time_a_fight(fighter, seconds)
    except EvenhandError as error:
        problem = str(error)
    figures = {
        "character": fighter.name,
        "rollouts_per_16_5_ms": dataclasses.asdict(speed),
        "picture_to_action": latency and dataclasses.asdict(latency),
        "problem": problem,
    }
    print(json.dumps(figures, indent=2) if as_json else _text(fighter.name, speed, latency, problem))


def time_a_fight(fighter: "Character", seconds: int) -> "Latency":
    from evenhand.cli.progress_bars import pose_model, progress
    from evenhand.lab.speed import workout
    from evenhand.store import Store
    from evenhand.web.play import PICTURE_RATE, ModelDownload, PlayServer, measure_latency

    pose_model()
    with tempfile.TemporaryDirectory() as scratch, progress(f"Timing a fight of {seconds} s"):
        play_server = PlayServer(fighter, Store(Path(scratch) / "bench.sqlite"), ModelDownload())
        return asyncio.run(measure_latency(play_server, workout(PICTURE_RATE), seconds))


def _text(name: str, speed: "SearchSpeed", latency: "Latency | None", problem: str | None) -> str:
    searched = (
        f"Rollouts per 16.5 ms   median {speed.median:,.0f}, p5 {speed.p5:,.0f} "
        f"({speed.decisions} decisions on {name}, one core)"
    )
    if latency is None:
        return f"{searched}\nPicture to action      not measured. {problem}"
    return (
        f"{searched}\n"
        f"Picture to action      median {latency.median_ms:.1f} ms, p95 {latency.p95_ms:.1f} ms "
        f"({latency.actions} actions of a drawn person, against sensei)\n"
        f"One pose model pass    median {latency.pose_pass_ms:.1f} ms, with nothing else running\n"
        f"Frames on time         {latency.frames_on_time:.1%} of {latency.frames:,}"
    )
