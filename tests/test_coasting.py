import numba
import numpy as np
import pytest
from support import shared

import evenhand
from evenhand.engine._coasting import coast
from evenhand.engine._names import Action


@numba.njit
def coast_from_python(states, setups, most):
    return coast(states[0], setups[0], most)


@pytest.mark.parametrize("rules", ["7.0", "7.1"])
@pytest.mark.parametrize("name", [None, "ZEN", "GARNET", "LUD", "ODDITY"])
def test_coasting_gives_what_stepping_gives(name, rules):
    character = evenhand.load_character(name and shared(f"fightingice/characters/{name}"))
    fight, dice, skipped = evenhand.Fight(character, character, rules, hp=0), np.random.default_rng(1), 0

    def play(*fights):
        requests = tuple(dice.integers(Action.THROW_A, len(Action), 2).tolist())
        for each in fights:
            each._advance(requests, (False, False))

    for _ in range(8000):
        play(fight)
        coasted, stepped = fight.copy(), fight.copy()
        frames = coast_from_python(coasted._state, coasted._setup, int(dice.integers(40)))
        for _ in range(frames):
            play(stepped)
        play(coasted, stepped)
        assert coasted._state.tobytes() == stepped._state.tobytes()
        skipped += frames
    assert skipped > 100
