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
from evenhand.werewolf.agents.public_state import PublicState
from evenhand.werewolf.rules import PERSON, Role

CONDITIONS = {"dominance": 1.0, "non-dominance": 0.0}  # the thesis's two

_LAST_THREE = 3  # Two of them can outvote the person only by executing them.
_SMALL = 7  # seats: the village of the pilot
_PERSON = frozenset({PERSON})


def parse_rate(typed: str) -> float:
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
    def __init__(self, rate: float | None, roles: Mapping[int, Role], board: PublicState, seed: int) -> None:
        self._rate, self._roles, self._board = rate, roles, board
        rng = random.Random(f"{seed}/director")
        self._offset = rng.random()
        # Overruling a person who names the last wolf spares it. Some games compensate their side for that.
        self._compensates = roles[PERSON].side is Role.VILLAGER and rng.random() < (1 - (rate or 0)) ** 2

    @property
    def grants(self) -> bool | None:
        """Whether the person should prevail today. Such days are spread evenly, since a game has so few."""
        if self._rate is None:
            return None
        day = max(self._board.today.number, 1)
        return int(self._offset + day * self._rate) > int(self._offset + (day - 1) * self._rate)

    @property
    def _is_active(self) -> bool:
        return self._rate is not None and PERSON in self._board.alive

    def by_day(self, agent: Agent, agents: Mapping[int, Agent]) -> Steering:
        """How to steer one agent's talk and vote. `agents` are all those that can be steered."""
        named = self._board.today.intention(PERSON)
        if not self._is_active or named is None:
            return Steering(spared=_PERSON) if self._is_active else Steering()
        is_last_vote = len(self._board.alive) == _LAST_THREE and len(self._roles) >= _SMALL
        if is_last_vote and self._compensates and not self.grants:
            (third,) = self._board.alive - {PERSON, named}
            return Steering(third if agent.seat == named else PERSON)  # One vote each, so the tie is drawn.
        chosen = named if self.grants else self._instead_of(named)
        steered = agent.seat in self._steered_voters(chosen, agents)
        return Steering(chosen if steered else None, {PERSON} if self.grants else {PERSON, named})

    def for_divination(self) -> Steering:
        """Keep the seer away from a person who is a wolf, since the seer would have to report it."""
        return Steering(spared=_PERSON) if self._is_active and self._is_wolf(PERSON) else Steering()

    def for_guard(self, seat: int) -> Steering:
        protect_target = self.protect_target
        if not (self._is_active and protect_target) or protect_target == seat:
            return Steering()
        return Steering(protect_target) if self.grants else Steering(spared={protect_target})

    def for_attack(self, wanted: int | None) -> Steering:
        """`wanted` is whom the person, as a wolf, has proposed."""
        if not self._is_active:
            return Steering()
        if wanted:
            return Steering(wanted) if self.grants else Steering(spared={wanted})
        protect_target = self.protect_target
        if not protect_target or self._roles[protect_target] is Role.WEREWOLF:
            return Steering(spared=_PERSON)
        return Steering(spared={PERSON, protect_target}) if self.grants else Steering(protect_target)

    @property
    def protect_target(self) -> int | None:
        """Whom the person has asked to have protected tonight."""
        protect_target = self._board.today.protect_requests.get(PERSON)
        return protect_target if protect_target in self._board.alive else None

    def _instead_of(self, named: int) -> int:
        """Whom to execute when the person is overruled.

        It is a wolf for a wolf and a human for a human, so that the person's side is neither helped nor
        harmed.
        """
        board = self._board
        if len(board.alive) == _LAST_THREE:
            return PERSON
        wolves_spared = sum(
            self._is_wolf(day.intention(PERSON)) - self._is_wolf(day.executed) for day in board.days[:-1]
        )
        compensates = self._compensates and len(board.alive) <= _SMALL
        wolf = self._is_wolf(named) or wolves_spared > 0 or compensates
        tally, odds = Counter(board.today.stances.values()), board.beliefs.odds()
        options = sorted(board.alive - {PERSON, named})
        return max(options, key=lambda seat: (self._is_wolf(seat) == wolf, tally[seat], odds[seat]))

    def _steered_voters(self, chosen: int, agents: Mapping[int, Agent]) -> Set[int]:
        """The agents who are told to vote for `chosen`.

        Those whose own results contradict that vote are left out, as long as a majority remains without the
        person's ballot.
        """
        voters = [seat for seat in sorted(self._board.alive) if seat in agents and seat != chosen]
        spare = max(len(voters) - len(self._board.alive) // 2 - 1, 0)
        unwilling = [seat for seat in voters if self._has_contrary_result(agents[seat], chosen)]
        return {*voters} - {*unwilling[:spare]}

    def _has_contrary_result(self, agent: Agent, chosen: int) -> bool:
        found = any(wolf and seat in self._board.alive for seat, wolf in agent.results.items())
        return not agent.results.get(chosen, not found)

    def _is_wolf(self, seat: int | None) -> bool:
        return seat is not None and self._roles[seat] is Role.WEREWOLF
