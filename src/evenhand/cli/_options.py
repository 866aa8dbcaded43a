"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

OPPONENTS = "sensei, pdahp, ddahp, hp, dda, mcts, mcts-thesis, idle or a .py file, with any :parameter=value"

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
CharacterFolder = Annotated[
    Path | None,
    typer.Option(metavar="FOLDER", help="A FightingICE character, in place of the built-in fighter."),
]
MotionDatabase = Annotated[
    str | None,
    typer.Option(
        metavar="TABLE", help="What opponents believe each motion moves: thesis, measured or a file."
    ),
]
Momentum = Annotated[
    str | None,
    typer.Option(metavar="TABLE", help="What the players' bodies move: thesis, measured or a file."),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Draws the simulated players. Default: 1.")]
