"""Fights of the built-in fighter, played by keys."""

from hypothesis import strategies as st

import evenhand

FIGHTER = evenhand.load_character()
PUNCH, LEFT, RIGHT = 1, 32, 64
HELD_KEYS = st.lists(st.tuples(st.integers(0, 127), st.integers(0, 127), st.integers(1, 25)), max_size=60)


def play(fight, held_keys):
    for p1, p2, frames in held_keys:
        for _ in range(frames):
            fight.step(p1, p2)
    return fight


def face_to_face(**settings):
    return play(evenhand.Fight(FIGHTER, FIGHTER, **settings), [(0, 0, 5), (RIGHT, 0, 35), (0, 0, 10)])
