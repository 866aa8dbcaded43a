"""Bayesian inference of who has which role: a weight for every assignment of roles to seats.

Up to nine seats, every assignment is listed. In larger villages the medium and bodyguard count as villagers.
Each piece of evidence multiplies the weights by its likelihood. Only what the rules forbid gets zero, since
people lie when they need not.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from evenhand.werewolf.rules import Role

_AssignmentMask = NDArray[np.bool_]  # one for each assignment
WolfChances = dict[int, float]

_EXACT_SEATS = 9
# The chance that a seat claims its own role, and that a villager claims a false one.
_OWN_CLAIM, _VILLAGE_LIE = 0.8, 0.004
_LIES = {
    Role.SEER: {Role.WEREWOLF: 0.3, Role.POSSESSED: 0.7},
    Role.MEDIUM: {Role.WEREWOLF: 0.1, Role.POSSESSED: 0.1},
    Role.BODYGUARD: {Role.WEREWOLF: 0.3, Role.POSSESSED: 0.1},
}
_SILENT_SEER = 0.3  # the chance that the seer makes no claim for a whole day
_MISREPORT = 0.002
_FALSE_WOLF, _BETRAYAL = 0.35, 0.04  # the chance that a liar accuses a seat, and that a wolf accuses a wolf


class StanceOdds(NamedTuple):
    """How much likelier a stance is toward a wolf than toward a human, by who takes it."""

    from_wolf: float
    from_village: float


BALLOT, SUSPICION, TRUST = StanceOdds(0.4, 1.15), StanceOdds(0.7, 1), StanceOdds(1.2, 0.9)


class Viewpoint(NamedTuple):
    """What one seat knows, or pretends to."""

    seat: int
    role: Role
    species: tuple[tuple[int, bool], ...] = ()  # seats, and whether each is a wolf


class Beliefs:
    def __init__(self, village: Mapping[Role, int]) -> None:
        self._village = village
        self._has, self._wolves = _assignments(tuple(village.items()))
        self._weights = np.ones(self._wolves.shape[1])
        self._odds: dict[Viewpoint | None, WolfChances] = {}
        self._claimants: dict[Role, list[int]] = {}

    def odds(self, view: Viewpoint | None = None) -> WolfChances:
        """Each seat's chance of being a wolf.

        A viewpoint that has become impossible gets the public chances.
        """
        if view not in self._odds:
            weights = self._weights * self._fits(view) if view else self._weights
            if view and not weights.any():
                return self.odds()
            self._odds[view] = dict(enumerate((self._wolves @ weights / (weights.sum() or 1)).tolist(), 1))
        return self._odds[view]

    def claimed(self, seat: int, role: Role) -> None:
        if role not in _LIES or role not in self._village:
            return
        # A true seer is expected to answer a false claim, so one that stands alone is believed at once.
        holds, honest = self._is(seat, role), _OWN_CLAIM / (_SILENT_SEER if role is Role.SEER else 1)
        likelihood = self._by_role(seat, _LIES[role], _VILLAGE_LIE)
        if role not in self._has:  # The role counts as a villager here, and only one villager has it.
            honest /= self._has[Role.VILLAGER][:, 0].sum()
            for earlier in self._claimants.setdefault(role, []):
                holds = holds & ~self._is(earlier, role)
            self._claimants[role].append(seat)
        self._weigh(np.where(holds, honest, likelihood))

    def reported(self, seat: int, role: Role, target: int, *, wolf: bool) -> None:
        is_wolf = self._is(target, Role.WEREWOLF)
        accuses = np.where(self._is(seat, Role.WEREWOLF) & is_wolf, _BETRAYAL, _FALSE_WOLF)
        honest = np.where(is_wolf == wolf, 1, _MISREPORT)
        self._weigh(np.where(self._is(seat, role), honest, accuses if wolf else 1 - accuses))

    def took(self, seat: int, stance: StanceOdds, target: int) -> None:
        toward_wolf = np.where(self._is(seat, Role.WEREWOLF), *stance)
        self._weigh(np.where(self._is(target, Role.WEREWOLF), toward_wolf, 1))

    def kept_quiet(self, seats: Iterable[int]) -> None:
        for seat in seats:
            self._weigh(np.where(self._is(seat, Role.SEER), _SILENT_SEER, 1))

    def was_attacked(self, seat: int) -> None:
        self._weigh(~self._is(seat, Role.WEREWOLF))

    def goes_on(self, alive: Iterable[int]) -> None:
        """Rule out the assignments under which the game would already be over."""
        living = self._wolves[[seat - 1 for seat in alive]]
        wolves = living.sum(axis=0)
        self._weigh((wolves > 0) & (2 * wolves < len(living)))
        self._weights /= self._weights.max() or 1

    def _weigh(self, likelihood: NDArray[np.float64] | _AssignmentMask) -> None:
        self._weights *= likelihood
        self._odds.clear()

    def _is(self, seat: int, role: Role) -> _AssignmentMask:
        mask: _AssignmentMask = self._has[role if role in self._has else Role.VILLAGER][seat - 1]
        return mask

    def _by_role(self, seat: int, chances: Mapping[Role, float], otherwise: float) -> NDArray[np.float64]:
        likelihood = np.full(len(self._weights), otherwise)
        for role in chances.keys() & self._has.keys():
            likelihood[self._is(seat, role)] = chances[role]
        return likelihood

    def _fits(self, view: Viewpoint) -> _AssignmentMask:
        fits = self._is(view.seat, view.role)
        for seat, wolf in view.species:
            fits = fits & (self._is(seat, Role.WEREWOLF) == wolf)
        return fits


@cache
def _assignments(
    village: tuple[tuple[Role, int], ...],
) -> tuple[dict[Role, _AssignmentMask], NDArray[np.float64]]:
    """For each role, whether each seat has it in each assignment; and the wolves' array as floats."""
    seats = sum(count for _, count in village)
    as_villager = (Role.VILLAGER,) if seats <= _EXACT_SEATS else (Role.VILLAGER, Role.MEDIUM, Role.BODYGUARD)
    placed = [(role, count) for role, count in village if role not in as_villager]
    assignments = np.zeros((1, seats), np.int8)
    for code, (_, count) in enumerate(placed, 1):
        parts = []
        for chosen in map(list, combinations(range(seats), count)):
            parts.append(assignments[~assignments[:, chosen].any(axis=1)])
            parts[-1][:, chosen] = code
        assignments = np.concatenate(parts)
    roles = [Role.VILLAGER, *(role for role, _ in placed)]
    has = {role: np.ascontiguousarray((assignments == code).T) for code, role in enumerate(roles)}
    return has, has[Role.WEREWOLF].astype(float)
