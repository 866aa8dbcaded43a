import numba
import numpy as np
import pytest

import evenhand
from evenhand.engine import Action, arrays_of, skip_idle_frames
from tests.support.project import shared


@numba.njit
def coast_from_python(states, setups, most):
    return skip_idle_frames(states[0], setups[0], most)


@pytest.mark.parametrize("rules", ["7.0", "7.1"])
@pytest.mark.parametrize("name", [None, "ZEN", "GARNET", "LUD", "ODDITY"])
def test_skipping_idle_frames_gives_what_stepping_gives(name, rules):
    character = evenhand.load_character(name and shared(f"fightingice/characters/{name}"))
    fight, rng, skipped = evenhand.Fight(character, character, rules, hp=0), np.random.default_rng(1), 0

    def play(*fights):
        requests = tuple(rng.integers(Action.THROW_A, len(Action), 2).tolist())
        for each in fights:
            arrays_of(each).advance(requests, (False, False))

    for _ in range(8000):
        play(fight)
        coasted, stepped = fight.copy(), fight.copy()
        frames = coast_from_python(arrays_of(coasted).state, arrays_of(coasted).setup, int(rng.integers(40)))
        for _ in range(frames):
            play(stepped)
        play(coasted, stepped)
        assert arrays_of(coasted).state.tobytes() == arrays_of(stepped).state.tobytes()
        skipped += frames
    assert skipped > 100
