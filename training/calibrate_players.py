"""How the frozen population's four numbers were found: ./run train --only players

The simulated players meet only the thesis's MctsAi, at 130 iterations, on the built-in fighter with the
thesis's momenta. They are not people.
"""

import numpy as np

from evenhand import balance, load_character
from evenhand.health import THESIS_TABLE
from evenhand.lab.experiments import PUBLISHED_ITERATIONS, Trial
from evenhand.lab.players import Population
from evenhand.opponents import OpponentChoice
from evenhand.play.fight import GameSettings

_TARGET = np.array([0.738, 0.133, -65.0, 55.8])  # mean and SD of Bal (paper), and of HpDiff (thesis)
# A quarter of the published means' standard errors, and one of the SDs'. They come from 18 people.
_NEAR = np.array([0.008, 0.023, 3.3, 9.6])
# Each figure follows mainly the number in its place. These are rough changes of number per change of figure.
_GAIN = np.array([-20, 20, 0.02, 0.04])
_START = Population(bias_mean=2, bias_sd=1.5, skill_mean=0.5, skill_sd=1)
_PLAYERS, _STEPS, _SEED = 400, 5, 1000


def measure(population: Population) -> list[float]:
    opponent = OpponentChoice("mcts-thesis")
    settings = GameSettings(load_character(), opponent.label, "body", _SEED)
    bal, hp_diff = [], []
    for player in range(_PLAYERS):
        rounds = Trial(settings, opponent, PUBLISHED_ITERATIONS, THESIS_TABLE, player, population).run()
        bal.append(balance(*np.sum([played.momentum for played in rounds], axis=0)))
        hp_diff.append(np.mean([played.hp_diff for played in rounds]))
    return [
        float(figure) for values in (bal, hp_diff) for figure in (np.mean(values), np.std(values, ddof=1))
    ]


def calibrate_players() -> None:
    print(f"Simulated players, not people. {_PLAYERS} a row.")
    population = _START
    for _ in range(_STEPS):
        figures = measure(population)
        print("{}: Bal {:.3f} ± {:.3f}, HpDiff {:.1f} ± {:.1f}".format(population, *figures), flush=True)
        if (np.abs(_TARGET - figures) < _NEAR).all():
            return
        population = Population(*np.round(population + _GAIN * (_TARGET - figures), 2).tolist())
