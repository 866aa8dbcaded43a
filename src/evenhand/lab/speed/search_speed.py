"""How many rollouts the search does in one decision's time."""

import statistics
from dataclasses import dataclass

from evenhand.engine import Action, Character, Fight, arrays_of
from evenhand.opponents.search import search

_DECISIONS = 200
_FRAMES_BETWEEN = 12


@dataclass(frozen=True)
class SearchSpeed:
    """Rollouts in 16.5 ms on one core, over many decisions."""

    median: float
    p5: float
    decisions: int


def measure_search(character: Character) -> SearchSpeed:
    """The search plays both sides, so that it is timed in the positions of a real fight."""
    fight = Fight(character, character, hp=0)
    counts = []
    for seed in range(_DECISIONS // 2):
        results = [search(fight, player, seed=seed) for player in (1, 2)]
        counts += [result.iterations for result in results]
        first, second = (int(Action[result.action]) for result in results)
        for _ in range(_FRAMES_BETWEEN):
            arrays_of(fight).advance((first, second), (False, False))
    return SearchSpeed(statistics.median(counts), statistics.quantiles(counts, n=20)[0], len(counts))
