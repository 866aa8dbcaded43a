"""The opponents that can be chosen by name."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from evenhand._errors import InputError
from evenhand.opponents._opponent import Idle, Mcts, Opponent
from evenhand.opponents._pdahp import Pdahp
from evenhand.opponents._search import PAPER, THESIS, Budget


class Entry(NamedTuple):
    title: str
    blurb: str
    build: Callable[[Budget, np.random.Generator], Opponent]


DEFAULT_OPPONENT = "pdahp"
ROSTER = {
    "pdahp": Entry("PDAHP-AI", "Eases off when you strike with the side that has done less.", Pdahp),
    "mcts": Entry(
        "MctsAi", "Fights to win, and never holds back.", lambda budget, dice: Mcts(PAPER, budget, dice)
    ),
    "mcts-thesis": Entry(
        "MctsAi, thesis",
        "The same, with the thesis's narrower and deeper search.",
        lambda budget, dice: Mcts(THESIS, budget, dice),
    ),
    "idle": Entry("Practice dummy", "Stands still while you learn the moves.", lambda *_: Idle()),
}


def opponent_name(typed: str) -> str:
    name = typed.strip().lower()
    if name not in ROSTER:
        raise InputError(f"There is no opponent {typed[:40]!r}. Choose one of {', '.join(ROSTER)}.")
    return name


def build_opponent(name: str, budget: Budget, seed: int) -> Opponent:
    return ROSTER[opponent_name(name)].build(budget, np.random.default_rng(seed))
