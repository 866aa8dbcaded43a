"""The `evenhand` command. Each subcommand imports what it needs only when it runs."""

import sys

import typer

from evenhand._errors import EvenhandError
from evenhand._version import __version__
from evenhand.cli._analyze import analyze
from evenhand.cli._bench import bench
from evenhand.cli._control import control, import_map
from evenhand.cli._fightingice import fightingice
from evenhand.cli._forecasts import forecasts
from evenhand.cli._play import play
from evenhand.cli._records import delete, export
from evenhand.cli._simulate import simulate
from evenhand.cli._stats import stats
from evenhand.cli._study import study
from evenhand.cli._werewolf import werewolf

_BAD_INPUT = 2
_HELP = ["-h", "--help"]

app = typer.Typer(
    help="A webcam fighting game that leads you to use left and right limbs equally. "
    "With no command, it plays.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": _HELP},
)
for command in (play, control, fightingice, analyze, export, delete, simulate, forecasts, stats, bench):
    app.command()(command)
app.command("import")(import_map)
app.add_typer(werewolf, name="werewolf")
app.add_typer(study, name="study")


def main() -> None:
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"evenhand {__version__}")
        return
    for before in ([], ["werewolf"]):
        first = arguments[len(before) : len(before) + 1]
        if arguments[: len(before)] == before and all(
            each.startswith("-") and each not in _HELP for each in first
        ):
            arguments.insert(len(before), "play")
    try:
        app(arguments, prog_name="evenhand")
    except EvenhandError as error:
        print(f"evenhand: {error}", file=sys.stderr)
        sys.exit(_BAD_INPUT)
