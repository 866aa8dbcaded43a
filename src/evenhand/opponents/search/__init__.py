"""The Monte Carlo tree search that the published opponents share."""

from evenhand.opponents.search.candidate_actions import MAX_CANDIDATES, candidates
from evenhand.opponents.search.rollout import PLAN_LENGTH
from evenhand.opponents.search.tree_search import (
    MAX_FRAMES,
    MAX_ITERATIONS,
    PAPER,
    Budget,
    SearchResult,
    TreePolicy,
    run_search,
    search,
)

__all__ = [
    "MAX_CANDIDATES", "MAX_FRAMES", "MAX_ITERATIONS", "PAPER", "PLAN_LENGTH", "Budget", "SearchResult",
    "TreePolicy", "candidates", "run_search", "search",
]  # fmt: skip
