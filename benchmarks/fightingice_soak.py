"""Memory over 500 rounds against a stand-in for FightingICE. Run: ./run benchmark fightingice_soak"""

import argparse
import json
import subprocess

import numpy as np
from processes import megabytes
from tables import header, row

from evenhand.engine import Fight, load_character
from tests.support.fightingice_server import Game, serving
from tests.support.processes import COMMAND
from training.motion.clips import SHARED

_CHARACTERS = SHARED / "fightingice/characters"
_ROUNDS_A_GAME, _FRAMES = 5, 300


def soak(opponent: str, rounds: int) -> tuple[list[float], list[dict[str, float]]]:
    """The command's megabytes as each round begins, and its results."""
    sizes: list[float] = []

    def watch(_: int, fight: Fight) -> None:
        if fight.frame == 1:
            sizes.append(megabytes(process.pid))

    game = Game(
        load_character(_CHARACTERS / "ZEN"), rounds=_ROUNDS_A_GAME, frames=_FRAMES, late=0.01, watch=watch
    )
    with serving(game) as port:
        command = [*COMMAND, "fightingice", "--characters", str(_CHARACTERS), "--json"]
        command += ["--port", str(port), "--opponent", opponent, "--versus", "Masher"]
        command += ["--games", str(rounds // _ROUNDS_A_GAME)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            return sizes, json.loads(process.communicate()[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", nargs="*", default=["sensei", "ddahp"])
    header(
        "Opponent", "Rounds", "MB at round 50", "At round 250", "At the last", "Answer p99 (ms)", "Warnings"
    )
    for opponent in parser.parse_args().opponents:
        sizes, results = soak(opponent, 500)
        p99 = np.median([result["answer_p99_ms"] for result in results])
        warned = sum(bool(result["mismatch"]) for result in results)
        row(opponent, len(results), *(f"{sizes[at]:.1f}" for at in (49, 249, -1)), f"{p99:.1f}", warned)


if __name__ == "__main__":
    main()
