"""One agent's knowledge and choices. It sees the board and its own secrets, and nothing else."""

import random
from collections import Counter
from collections.abc import Collection, Set
from typing import NamedTuple

from evenhand.werewolf.agents.beliefs import Odds, Viewpoint
from evenhand.werewolf.agents.board import Board
from evenhand.werewolf.agents.personas import persona_at
from evenhand.werewolf.rules import Role, leaders

_WHIM = 0.08  # of a chance: the likes and dislikes that keep agents from all thinking alike
_STEADFAST = 0.1  # for the vote that was announced
_LOYALTY = 0.75  # what a wolf takes off a fellow's suspicion
_CLEARED = 0.04
_SEER_VALUE = 0.35


class Steering(NamedTuple):
    """What dominance adjustment asks of an agent. Without it, nothing."""

    target: int | None = None
    spared: Set[int] = frozenset()


class Agent:
    def __init__(self, seat: int, role: Role, pack: Set[int], board: Board, seed: int) -> None:
        """`pack` is empty for all but a wolf."""
        self.seat, self.role, self.pack, self.board = seat, role, pack, board
        self.character = persona_at(seat)
        self.results: dict[int, bool] = {}  # a seer's or a medium's: whether each is a wolf
        self.rng = random.Random(f"{seed}/{seat}")
        self.boldness = self.rng.random()  # the lower, the readier to lie about a role
        self._whims = {other: _WHIM * self.rng.random() for other in sorted(board.alive)}

    @property
    def guise(self) -> Role:
        """What it wants to be taken for."""
        if self.role.side is Role.VILLAGER:
            return self.role
        return self.board.claims.get(self.seat, Role.VILLAGER)

    def knows(self) -> Odds:
        species = self.results or dict.fromkeys(sorted(self.pack), True)
        return self.board.beliefs.odds(Viewpoint(self.seat, self.role, tuple(species.items())))

    def shows(self) -> Odds:
        """The suspicions that fit its guise."""
        if self.role.side is Role.VILLAGER:
            return self.knows()
        told = tuple(
            (report.target, report.wolf) for report in self.board.reports if report.seat == self.seat
        )
        return self.board.beliefs.odds(Viewpoint(self.seat, self.guise, told))

    def others(self, spared: Collection[int] = ()) -> list[int]:
        others = sorted(self.board.alive - {self.seat})
        return [seat for seat in others if seat not in spared] or others

    def wish(self, steer: Steering) -> int:
        """Whom it would vote for now."""
        return steer.target or self._worst(self.others(steer.spared))

    def ballot(self, steer: Steering) -> int:
        """As it said, unless it is steered elsewhere or a tie has left its choice out."""
        today, options = self.board.today, self.others(steer.spared)
        if today.ballots:
            options = [seat for seat in leaders(today.ballots[-1]) if seat in options] or options
        said = today.stances.get(self.seat)
        return steer.target or (said if said in options else self._worst(options))

    def divination(self, steer: Steering) -> int:
        odds = self.knows()
        return max(self.others({*steer.spared, *self.results}), key=lambda seat: self._doubt(odds, seat))

    def ward(self, steer: Steering) -> int:
        return steer.target or self._most_valuable(self.others(steer.spared), self.knows())

    def prey(self, steer: Steering) -> int:
        humans = [seat for seat in self.others() if seat not in self.pack]
        options = [seat for seat in humans if seat not in steer.spared] or humans
        # Killing its rival would expose a wolf that claims to be the seer.
        rivals = self.board.claimants(Role.SEER) if self.pack & {*self.board.claimants(Role.SEER)} else []
        options = [seat for seat in options if seat not in rivals] or options
        return steer.target or self._most_valuable(options, self.board.beliefs.odds())

    def _worst(self, options: list[int]) -> int:
        odds, stances = self.shows(), self.board.today.stances
        tally = Counter(target for seat, target in stances.items() if seat != self.seat)
        in_danger = tally[self.seat] > 1 and tally[self.seat] == max(tally.values())
        sway = (self.character.conformity + in_danger) / len(self.board.alive)
        allies = self.knows() if self.role.side is Role.WEREWOLF else {}

        def score(seat: int) -> float:
            herd = sway * tally[seat] * (odds[seat] > _CLEARED)
            steadfast = _STEADFAST * (stances.get(self.seat) == seat)
            return odds[seat] + self._whims[seat] + herd + steadfast - _LOYALTY * allies.get(seat, 0)

        return max(options, key=score)

    def _doubt(self, odds: Odds, seat: int) -> float:
        return odds[seat] * (1 - odds[seat]) + self._whims[seat]

    def _most_valuable(self, options: list[int], odds: Odds) -> int:
        """To the village: one who is trusted, and above all a seer."""
        claims = self.board.claims
        return max(
            options,
            key=lambda seat: self._whims[seat] - odds[seat] + _SEER_VALUE * (claims.get(seat) is Role.SEER),
        )
