"""`evenhand simulate`"""

import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evenhand._errors import InputError
from evenhand.cli._options import OPPONENTS, AsJson, CharacterFolder, Momentum, MotionDatabase, Seed

if TYPE_CHECKING:
    from evenhand.lab._conditions import Condition
    from evenhand.lab._run import Outcome
    from evenhand.lab._summary import Summary

_INTERRUPTED = 130


def simulate(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="The settings as TOML. Flags override it.")
    ] = None,
    opponent: Annotated[
        list[str] | None,
        typer.Option(
            "--opponent",
            "--opponents",
            metavar="NAME,...",
            help=f"{OPPONENTS}. The first is the baseline. Default: all.",
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="Default: 18.")] = None,
    rounds: Annotated[int | None, typer.Option(metavar="N", help="For each player. Default: 3.")] = None,
    seconds: Annotated[int | None, typer.Option(metavar="N", help="Of a round. Default: 60.")] = None,
    hp: Annotated[int | None, typer.Option(metavar="N", help="Default: 150.")] = None,
    iterations: Annotated[int | None, typer.Option(metavar="N", help="Of a decision. Default: 130.")] = None,
    seed: Seed = None,
    momentum: Momentum = None,
    motion_database: MotionDatabase = None,
    learning: Annotated[
        str | None,
        typer.Option(metavar="RULE", help="How players learn: surprise (default) or reinforcement."),
    ] = None,
    character: CharacterFolder = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE,...", help="A setting or an opponent's parameter. Can be repeated."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write CSV files, JSON and an HTML report here.")
    ] = None,
    workers: Annotated[int | None, typer.Option(min=1, max=1024, help="Default: all cores.")] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster at this address.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Compare opponents against simulated players."""
    from evenhand._files import prepare_folder
    from evenhand.lab._conditions import plan_conditions
    from evenhand.lab._experiment import parse_sweeps, read_experiment
    from evenhand.lab._exports import export
    from evenhand.lab._summary import Summary

    if workers and scheduler:
        raise InputError("--workers is for this machine, and --scheduler for a cluster. Give one of them.")
    flags = {
        "opponents": ",".join(opponent) if opponent else None,
        "players": players,
        "rounds": rounds,
        "seconds": seconds,
        "hp": hp,
        "iterations": iterations,
        "seed": seed,
        "momentum": momentum,
        "motion_database": motion_database,
        "learning": learning,
        "character": character and str(character),
        "sweep": parse_sweeps(sweep or []),
    }
    experiment = read_experiment(file, flags)
    conditions = plan_conditions(experiment)
    if out:
        prepare_folder(out)
    summary = Summary(experiment, _play(conditions, experiment.players, workers, scheduler))
    print(json.dumps(summary.as_json(), indent=2) if as_json else _text(summary))
    if out:
        export(summary, out)
        print(f"The report is {out / 'report.html'}, beside the CSV and JSON files.", file=sys.stderr)
    elif not as_json:
        print("\n--out FOLDER writes every test, each round's data and a report with plots.", file=sys.stderr)


def _play(
    conditions: list["Condition"], players: int, workers: int | None, scheduler: str | None
) -> list["Outcome"]:
    from evenhand.cli._progress import compile_engine, progress
    from evenhand.lab._cluster import play_on_cluster
    from evenhand.lab._run import run_conditions
    from evenhand.lab._workers import RESUME, all_cores, play_locally

    if scheduler:
        play = partial(play_on_cluster, scheduler=scheduler)
    else:
        compile_engine()  # Once here, and not once in each worker.
        play = partial(play_locally, workers=workers or all_cores())
    try:
        with progress(f"Playing {len(conditions) * players:,} games", every_tenth=True) as told:
            return run_conditions(conditions, players, play, _counter(told))
    except KeyboardInterrupt:
        print(f"Stopped. {RESUME}", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None


def _counter(told: Callable[[float], None]) -> Callable[[int, int], None]:
    first = True

    def count(done: int, total: int) -> None:
        nonlocal first
        if first and done:
            print(f"Resuming: {done:,} of {total:,} games were played before.", file=sys.stderr)
        first = False
        told(done / total)

    return count


def _text(summary: "Summary") -> str:
    from evenhand.lab._display import means_table, scorecard_tables, tests_table

    tables = [
        *(
            means_table(summary, pair)
            for pair in (["bal", "round_bal"], ["hp_diff", "hp_gap"], ["wins", "seconds"])
        ),
        *scorecard_tables(summary),
        *(tests_table(summary, measure) for measure in ("bal", "hp_diff")),
    ]
    return "\n\n".join(table.as_text() for table in tables if table.rows)
