"""How a search's time and memory grow with its iterations: ./run benchmark search [CHARACTER_FOLDER]"""

import sys
import time
import tracemalloc

from evenhand import Fight, load_character, search

_TREES = {"mcts": (3, 10, 2), "mcts-thesis": (0.42, 7, 3), "deepest": (3, 1, 5)}
_RIGHT, _LEFT = 64, 32


def main(folder: str | None) -> None:
    character = load_character(folder)
    fight = Fight(character, character)
    for _ in range(20):
        fight.step(_RIGHT, _LEFT)
    search(fight, iterations=1)
    tracemalloc.start()
    print("tree          iterations  µs each  peak MB")
    for name, (exploration, visits, depth) in _TREES.items():
        for iterations in (10**4, 10**5, 10**6, 10**7):
            tracemalloc.reset_peak()
            began = time.thread_time()
            search(fight, 2, iterations, 1, exploration=exploration, expand_after=visits, max_depth=depth)
            each = (time.thread_time() - began) / iterations
            _, peak = tracemalloc.get_traced_memory()
            print(f"{name:12} {iterations:11,} {1e6 * each:8.2f} {peak / 1e6:8.2f}")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else None)
