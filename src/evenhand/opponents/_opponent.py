"""What every opponent is, and the ones that need no knowledge of the player's body."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

import numpy as np
from pydantic import Field

from evenhand.body._motions import Motion
from evenhand.engine._fight import Fight
from evenhand.health._aim import recommend
from evenhand.health._balance import Segments, fitness
from evenhand.health._motion_table import MotionTable, momentum_of
from evenhand.health._profile import Profile
from evenhand.opponents._history import ActionHistory
from evenhand.opponents._rollout import PLAN_LENGTH
from evenhand.opponents._search import (
    MAX_FRAMES,
    MAX_ITERATIONS,
    PAPER,
    Budget,
    SearchResult,
    TreePolicy,
    run_search,
)

OPPONENT = 1  # An opponent is P2.

Exploration = Annotated[float, Field(ge=0)]
Visits = Annotated[int, Field(ge=1, le=MAX_ITERATIONS)]
Depth = Annotated[int, Field(ge=1, le=PLAN_LENGTH)]


@dataclass(frozen=True)
class Briefing:
    """What an opponent is given as a game begins."""

    parameters: Mapping[str, object]
    budget: Budget
    seed: int
    motion_database: MotionTable
    history: ActionHistory
    profile: Profile


class Opponent(ABC):
    """One lasts for a whole game. Its annotated class attributes are parameters that users can set.

    In live play, `begin_round` and `decide` run on a thread of their own, one call at a time.
    """

    title: ClassVar[str] = ""
    blurb: ClassVar[str] = ""

    def __init__(self, briefing: Briefing) -> None:
        vars(self).update(briefing.parameters)
        self._briefing = briefing
        self.random = np.random.default_rng(briefing.seed)
        self.momentum = Segments()  # the player's, in this round so far
        self.session_momentum = Segments()
        self._uncertainty = self._session_uncertainty = Segments()  # of those two

    def begin_round(self) -> None:
        return

    def notice(self, motion: Motion) -> None:
        """Learn of a motion as it is detected, before the player's fighter acts on it."""
        return

    @abstractmethod
    def decide(self, fight: Fight) -> str:
        """The name of the next action, from the fight as the opponent sees it."""

    def fitness(self, motion: Motion) -> float:
        """How much the motion would even this round's momenta: from 0 for the worst motion to 1."""
        table = self._briefing.motion_database
        return fitness(self.momentum, {**table, motion.name: momentum_of(motion.name, table)})[motion.name]

    def _hint(self) -> Motion | None:
        briefing = self._briefing
        return recommend(self.momentum, briefing.motion_database, briefing.profile.aim, self._uncertainty)


class Idle(Opponent):
    title = "Practice dummy"
    blurb = "Stands still while you learn the moves."

    def decide(self, fight: Fight) -> str:
        return "STAND"


class Mcts(Opponent):
    """The paper's MctsAi: the most visited action of the search."""

    title = "MctsAi"
    blurb = "Fights to win, and never holds back."

    exploration: Exploration = PAPER.exploration
    expand_after: Visits = PAPER.expand_after
    max_depth: Depth = PAPER.max_depth
    frames: Annotated[int, Field(ge=1, le=MAX_FRAMES)] = PAPER.frames
    iterations: Visits | None = None
    milliseconds: Annotated[float, Field(gt=0, le=1000)] | None = None

    def decide(self, fight: Fight) -> str:
        return self.search(fight).action

    def search(self, fight: Fight) -> SearchResult:
        """The search, with this opponent's parameters and budget."""
        return run_search(fight, OPPONENT, self._policy(), self._budget(), self.random)

    def _policy(self) -> TreePolicy:
        return TreePolicy(self.exploration, self.expand_after, self.max_depth, self.frames)

    def _budget(self) -> Budget:
        if self.iterations:
            return Budget(self.iterations)
        return Budget(seconds=self.milliseconds / 1000) if self.milliseconds else self._briefing.budget


class ThesisMcts(Mcts):
    title = "MctsAi, thesis"
    blurb = "Fights to win, with the thesis's narrower and deeper search."

    exploration: Exploration = 0.42
    expand_after: Visits = 7
    max_depth: Depth = 3


class Dda(ThesisMcts):
    """The search with the paper's equation 4 as its evaluation."""

    title = "DDA"
    blurb = "Attacks when it is behind, and keeps the HP level when it is ahead."

    scale: Annotated[float, Field(gt=0)] = 30
    beta: float = 0

    def _policy(self) -> TreePolicy:
        return replace(super()._policy(), scale=self.scale, beta=self.beta)
