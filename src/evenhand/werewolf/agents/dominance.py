"""Player dominance adjustment: letting the person's stated intention prevail at a set rate.

The director knows the roles, as the pilot's experimenter did. It only ever tells agents whom to name and
whom to spare. It never sees a ballot before it is published, and changes no rule, role or ballot.
"""

import math
import random
from collections import Counter
from collections.abc import Mapping, Set

from evenhand.common import InputError
from evenhand.werewolf.agents.agent import Agent, Steering
from evenhand.werewolf.agents.board import Board
from evenhand.werewolf.rules import PERSON, Role

CONDITIONS = {"dominance": 1.0, "non-dominance": 0.0}  # the thesis's two

_LAST_THREE = 3  # Two of them can outvote the person only by executing them.
_SMALL = 7  # seats: the village of the pilot
_PERSON = frozenset({PERSON})


def rate_of(typed: str) -> float:
    rate = CONDITIONS.get(typed.strip().lower().replace("_", "-"))
    try:
        rate = float(typed.replace(",", ".")) if rate is None else rate
    except ValueError:
        rate = math.nan
    if not 0 <= rate <= 1:
        raise InputError(
            f"The dominance rate is from 0 to 1, or {' or '.join(CONDITIONS)}; not {typed[:40]!r}."
        )
    return rate


class Director:
    def __init__(self, rate: float | None, roles: Mapping[int, Role], board: Board, seed: int) -> None:
        self._rate, self._roles, self._board = rate, roles, board
        rng = random.Random(f"{seed}/director")
        self._phase = rng.random()
        # Overruling the person spares the last wolf whenever they name it. These games make up for it.
        self._amends = roles[PERSON].side is Role.VILLAGER and rng.random() < (1 - (rate or 0)) ** 2

    @property
    def grants(self) -> bool | None:
        """Whether today is the person's. The days are spread evenly, since a game has so few."""
        if self._rate is None:
            return None
        day = max(self._board.today.number, 1)
        return int(self._phase + day * self._rate) > int(self._phase + (day - 1) * self._rate)

    @property
    def _acts(self) -> bool:
        return self._rate is not None and PERSON in self._board.alive

    def by_day(self, agent: Agent, agents: Mapping[int, Agent]) -> Steering:
        """`agents` are those that can be steered."""
        named = self._board.today.intention(PERSON)
        if not self._acts or named is None:
            return Steering(spared=_PERSON) if self._acts else Steering()
        if (
            not self.grants
            and self._amends
            and len(self._board.alive) == _LAST_THREE
            and len(self._roles) >= _SMALL
        ):
            (third,) = self._board.alive - {PERSON, named}
            return Steering(third if agent.seat == named else PERSON)  # One vote each, and the lot decides.
        chosen = named if self.grants else self._instead_of(named)
        steered = agent.seat in self._bloc(chosen, agents)
        return Steering(chosen if steered else None, {PERSON} if self.grants else {PERSON, named})

    def for_divination(self) -> Steering:
        """A seer who found the person out would have to say so."""
        return Steering(spared=_PERSON) if self._acts and self._is_wolf(PERSON) else Steering()

    def for_guard(self, seat: int) -> Steering:
        protege = self.protege
        if not (self._acts and protege) or protege == seat:
            return Steering()
        return Steering(protege) if self.grants else Steering(spared={protege})

    def for_attack(self, wanted: int | None) -> Steering:
        """`wanted` is whom the person, as a wolf, has proposed."""
        if not self._acts:
            return Steering()
        if wanted:
            return Steering(wanted) if self.grants else Steering(spared={wanted})
        protege = self.protege
        if not protege or self._roles[protege] is Role.WEREWOLF:
            return Steering(spared=_PERSON)
        return Steering(spared={PERSON, protege}) if self.grants else Steering(protege)

    @property
    def protege(self) -> int | None:
        """Whom the person has asked to have protected tonight."""
        protege = self._board.today.pleas.get(PERSON)
        return protege if protege in self._board.alive else None

    def _instead_of(self, named: int) -> int:
        """One of the same kind, so that being overruled neither helps nor harms the person's side."""
        board = self._board
        if len(board.alive) == _LAST_THREE:
            return PERSON
        owed = sum(
            self._is_wolf(day.intention(PERSON)) - self._is_wolf(day.executed) for day in board.days[:-1]
        )
        amends = self._amends and len(board.alive) <= _SMALL
        wolf = self._is_wolf(named) or owed > 0 or amends
        tally, odds = Counter(board.today.stances.values()), board.beliefs.odds()
        options = sorted(board.alive - {PERSON, named})
        return max(options, key=lambda seat: (self._is_wolf(seat) == wolf, tally[seat], odds[seat]))

    def _bloc(self, chosen: int, agents: Mapping[int, Agent]) -> Set[int]:
        """Those who know better are let off, as long as a majority remains without the person's ballot."""
        bloc = [seat for seat in sorted(self._board.alive) if seat in agents and seat != chosen]
        spare = max(len(bloc) - len(self._board.alive) // 2 - 1, 0)
        unwilling = [seat for seat in bloc if self._knows_better(agents[seat], chosen)]
        return {*bloc} - {*unwilling[:spare]}

    def _knows_better(self, agent: Agent, chosen: int) -> bool:
        found = any(wolf and seat in self._board.alive for seat, wolf in agent.results.items())
        return not agent.results.get(chosen, not found)

    def _is_wolf(self, seat: int | None) -> bool:
        return seat is not None and self._roles[seat] is Role.WEREWOLF
