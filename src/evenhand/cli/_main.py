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

_BAD_INPUT = 2

app = typer.Typer(
    help="A webcam fighting game that leads you to use left and right limbs equally. "
    "With no command, it plays.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play, control, fightingice, analyze, export, delete, simulate, forecasts, bench):
    app.command()(command)
app.command("import")(import_map)


def main() -> None:
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"evenhand {__version__}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "play")
    try:
        app(arguments, prog_name="evenhand")
    except EvenhandError as error:
        print(f"evenhand: {error}", file=sys.stderr)
        sys.exit(_BAD_INPUT)
