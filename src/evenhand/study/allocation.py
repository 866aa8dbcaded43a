"""Counterbalanced orders, and putting each participant into a group as they reach it."""

import random
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple


class Member(NamedTuple):
    group: int
    score: float | None  # of the pre-test


def williams_orders(conditions: int) -> list[list[int]]:
    """A Williams design: each condition takes each place, and follows each other one, equally often."""
    first = [(place + 1) // 2 * (1 if place % 2 else -1) for place in range(conditions)]
    orders = [[(each + shift) % conditions for each in first] for shift in range(conditions)]
    return orders + [order[::-1] for order in orders] * (conditions % 2 and conditions > 1)


def allocate(
    groups: int, members: Sequence[Member], score: float | None, scores: Sequence[float], rng: random.Random
) -> int:
    """Choose a smallest group: the one whose pre-test ranks the newcomer balances best. Ties are random.

    `members` leaves out those who have dropped out, so their places are filled first. `scores` are the
    pre-test scores of all who are still in the study, whether or not they have a group yet.
    """

    def rank(own: float | None) -> float:
        """A score's rank among `scores`, from −1 to 1."""
        return 0 if own is None or not scores else fmean((own > each) - (own < each) for each in scores)

    def unevenness(group: int) -> tuple[int, float]:
        ranks = [rank(member.score) for member in members if member.group == group]
        return len(ranks), round(sum(ranks) * rank(score), 9)

    return min(rng.sample(range(groups), groups), key=unevenness)
