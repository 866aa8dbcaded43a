"""A rollout: both fighters play a short list of actions, partly random, under the real rules."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from evenhand.engine import Action, Fighter, Setup, Shot, State, for_stance, inlined, skip_idle_frames, step
from evenhand.opponents.search.candidate_actions import MAX_CANDIDATES

PLAN_LENGTH = 5
Rng = NDArray[np.uint64]  # one number, which the caller owns, so that a seed repeats a search

# Knuth's 64-bit linear congruential generator. Only its high bits are used.
_MULTIPLIER = np.uint64(6364136223846793005)
_INCREMENT = np.uint64(1442695040888963407)
_HALF = np.uint64(32)


def new_rng(generator: np.random.Generator) -> Rng:
    return generator.integers(2**64, size=1, dtype=np.uint64)


@inlined
def random_below(rng: Rng, limit: int) -> int:
    """A whole number from 0 to `limit` − 1."""
    rng[0] = rng[0] * _MULTIPLIER + _INCREMENT
    return int(np.int64(((rng[0] >> _HALF) * np.uint64(limit)) >> _HALF))


class RolloutPlan:
    """What one fighter may do, and what it does in this rollout."""

    candidates: Annotated[list[int], MAX_CANDIDATES]
    candidate_count: int
    actions: Annotated[list[int], PLAN_LENGTH]
    done: int  # how many of `actions` are used up


@inlined
def fill_plan(plan: RolloutPlan, chosen: int, rng: Rng) -> None:
    """Keep the first `chosen` actions, and draw the rest at random."""
    for index in range(chosen, PLAN_LENGTH):
        plan.actions[index] = plan.candidates[random_below(rng, plan.candidate_count)]
    plan.done = 0


@inlined
def play_out(
    state: State, shots: list[Shot], setup: Setup, p1_plan: RolloutPlan, p2_plan: RolloutPlan, frames: int
) -> None:
    p1, p2 = state.fighters[0], state.fighters[1]
    while frames > 0:
        frames -= 1 + skip_idle_frames(state, setup, frames - 1)
        p1_control, p2_control = p1.control, p2.control
        p1_entered, p2_entered = step(state, shots, setup, _request(p1, p1_plan), _request(p2, p2_plan))
        # An action waits for control. One that is refused even then cannot be paid for, and is passed over.
        p1_plan.done += p1_entered or p1_control != 0
        p2_plan.done += p2_entered or p2_control != 0


@inlined
def _request(fighter: Fighter, plan: RolloutPlan) -> int:
    return for_stance(fighter, plan.actions[plan.done] if plan.done < PLAN_LENGTH else Action.STAND.value)
