"""One decision: the guesses at the player, and the option that does best against them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from evenhand.engine import SHOT, SHOTS_PER_FRAME, STATE, Action, Fight, arrays_of, moves_of
from evenhand.opponents.sensei.habits import MOVES, Habits
from evenhand.opponents.sensei.player_model import PlayerModel
from evenhand.opponents.sensei.rollouts import GUESS, HORIZON, MIND, OPTION, SITUATION, weigh

_GOOD_WEIGHT, _BAD_WEIGHT = 4, 2.5  # Strikes that deserve to land are rarer, and teach more.
# Sensei keeps within this many times the player's reach, at this cost a pixel.
_FOR_A_WALKER, _FOR_A_STANDER = (1.4, 0.003), (0.85, 0.02)


class Objective(NamedTuple):
    intent: int  # the action that the player asks for
    intent_worth: float
    thrown_worth: float
    wanted_lead: float
    hp_weight: float
    pressure: float
    wariness: float


def best_option(
    fight: Fight,
    values: dict[Action, float],
    player_model: PlayerModel,
    objective: Objective,
    rollouts: int,
    random: np.random.Generator,
) -> Action:
    """`values` are what the options are worth before any rollout."""
    actions = list(values)
    options: Any = np.zeros(len(actions), OPTION)
    options["action"], options["value"] = actions, list(values.values())
    options["answers"] = player_model.habits.answers(actions).cumsum(axis=1)
    guesses = _guesses(player_model.habits, fight.frame, max(rollouts // len(actions), 1), random)
    shots = np.zeros(len(arrays_of(fight).shots) + SHOTS_PER_FRAME * HORIZON, SHOT)
    scratch = np.zeros(1, STATE), shots, np.zeros(1, MIND)
    records: Any = (
        options,
        guesses,
        _situation(fight, player_model, objective),
        arrays_of(fight).state,
        arrays_of(fight).shots,
        arrays_of(fight).setup,
        scratch,
    )
    weigh(*records)
    return actions[int(options["value"].argmax())]


def _guesses(habits: Habits, frame: int, count: int, random: np.random.Generator) -> NDArray[np.void]:
    """A Latin hypercube, so that a few guesses cover each distribution."""
    shares = random.permuted((np.arange(count) + random.random((4, 1))) / count, axis=1)
    guesses = np.zeros(count, GUESS)
    guesses["wait"] = _quantiles(habits.waits(frame), shares[0])
    guesses["delay"] = _quantiles(sorted(habits.delays), shares[1])
    guesses["strike"] = habits.strikes().cumsum()[:-1].searchsorted(shares[2])
    guesses["luck"] = shares[3]
    return guesses


def _quantiles(ordered: list[int], shares: NDArray[np.float64]) -> NDArray[np.int64]:
    return np.take(ordered, (shares * len(ordered)).astype(int))


def _situation(fight: Fight, player_model: PlayerModel, objective: Objective) -> NDArray[np.void]:
    def weighted(worth: float) -> float:
        return worth * (_GOOD_WEIGHT if worth > 0 else _BAD_WEIGHT * objective.wariness)

    punch, prospects = moves_of(fight.characters[0])[Action.STAND_A], player_model.prospects
    reach = punch.reach.right - punch.body.right
    reaches, gap_weight = _FOR_A_WALKER if player_model.walks else _FOR_A_STANDER
    ease = max(-objective.pressure, 0)
    fields = {
        "frames": min(HORIZON, fight.frames - fight.frame),
        "intent": objective.intent,
        "intent_worth": weighted(objective.intent_worth),
        "thrown_worth": weighted(objective.thrown_worth),
        "actions": list(MOVES.values()),
        "worths": [*map(weighted, prospects.worths)],
        "gains": [gain - ease * max(gain, 0) for gain in prospects.gains],
        "step_gain": (1 - ease) * prospects.step_gain,
        "walks": player_model.walks,
        "reach": reach,
        "wanted_gap": reach * reaches,
        "wanted_lead": objective.wanted_lead,
        "hp_weight": objective.hp_weight,
        "gap_weight": gap_weight,
    }
    return np.array([tuple(fields[name] for name in SITUATION.names or ())], SITUATION)
