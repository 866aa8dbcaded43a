"""A game with an agent ready for every seat, and the director beside them. It has no clock."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from evenhand.werewolf.agents.agent import Agent, Steering
from evenhand.werewolf.agents.board import Board
from evenhand.werewolf.agents.dominance import Director
from evenhand.werewolf.agents.speaker import Speaker
from evenhand.werewolf.rules import (
    PERSON,
    VILLAGES,
    VOTES,
    Ask,
    Divination,
    Execution,
    GameEvent,
    Morning,
    Move,
    Role,
    Speech,
    Talk,
    WerewolfGame,
    WolfAttack,
)

_WHISPERS = 4  # the most that an agent makes in a night


@dataclass(frozen=True)
class MatchSettings:
    seats: int = 7
    rate: float | None = None  # of dominance. None leaves the agents alone.
    role: Role | None = None  # the person's, if it is not drawn
    seed: int = 0


@dataclass(frozen=True)
class Intention:
    """What the person said that they wanted, and what came of it."""

    day: int
    kind: Literal["execute", "attack", "protect"]
    target: int | None  # None if they named nobody
    granted: bool | None  # what the adjustment meant to happen
    outcome: int | None  # who was executed, or killed

    @property
    def prevailed(self) -> bool | None:
        return None if self.target is None else (self.outcome == self.target) != (self.kind == "protect")


class WerewolfMatch:
    def __init__(self, setting: MatchSettings, moves: Iterable[Move] = ()) -> None:
        self.setting = setting
        self.game = WerewolfGame(setting.seats, setting.seed, setting.role)
        self.free = {PERSON}  # seats that the director cannot steer
        for move in moves:
            self.game.move(move)
        self._reread()

    def move(self, move: Move) -> None:
        self.game.move(move)
        if move.corrects is None:
            self._read_on()
        else:
            self._reread()

    def agents_move(self, seat: int) -> Move:
        """What the seat's agent would do now."""
        ask, agent = self.game.ask or Ask("talk", ()), self.agents[seat]
        steer = Steering() if seat in self.free else self._steer(ask, agent)
        match ask.phase:
            case "talk":
                says = Speaker(agent, steer, ask.turn, self.game.left[seat]).speak()
                return Move(seat, tuple(says), skips=seat not in self.board.today.stances)
            case "whisper":
                return Move(seat, tuple(self._whisper(agent, steer)))
            case "vote":
                return Move(seat, target=agent.ballot(steer))
            case "divine":
                return Move(seat, target=agent.divination(steer))
            case "guard":
                return Move(seat, target=agent.ward(steer))
        return Move(seat, target=self._prey(agent, steer))

    def _steer(self, ask: Ask, agent: Agent) -> Steering:
        if ask.phase in ("talk", "vote"):
            return self.director.by_day(
                agent, {seat: each for seat, each in self.agents.items() if seat not in self.free}
            )
        if ask.phase == "guard":
            return self.director.for_guard(agent.seat)
        return (
            self.director.for_divination()
            if ask.phase == "divine"
            else self.director.for_attack(self.preys.get(PERSON))
        )

    def _prey(self, agent: Agent, steer: Steering) -> int:
        """Wolves fall in with one another, and with a person or a guest first."""
        proposed = [seat for seat in self.preys if self.preys[seat] not in steer.spared]
        leader = min(proposed, key=lambda seat: seat not in self.free - {agent.seat}, default=None)
        return steer.target or (self.preys[leader] if leader else agent.prey(steer))

    def _whisper(self, agent: Agent, steer: Steering) -> list[Speech]:
        seat = agent.seat
        if not self.game.day:
            return [] if self._whispered[seat] else [Speech("greet")]
        prey = self._prey(agent, steer)
        leader = next(
            (other for other, target in self.preys.items() if target == prey and other != seat), None
        )
        disputed = PERSON if self.preys.get(PERSON, prey) != prey and seat != PERSON else None
        unheard = self._whispered_last == PERSON != seat
        if self._whispered[seat] >= _WHISPERS or (self.preys.get(seat) == prey and not unheard):
            return []
        reason = "with_you" if leader else "instead" if disputed else None
        return [Speech("attack", prey, leader or disputed, reason=reason)]

    def _reread(self) -> None:
        game, seed = self.game, self.setting.seed
        self.board = Board(VILLAGES[self.setting.seats])
        self.agents = {
            seat: Agent(seat, role, game.wolves if role is Role.WEREWOLF else frozenset(), self.board, seed)
            for seat, role in game.roles.items()
        }
        self.director = Director(self.setting.rate, game.roles, self.board, seed)
        self.intentions: list[Intention] = []
        self.preys: dict[int, int] = {}  # whom each wolf has proposed tonight
        self._whispered: Counter[int] = Counter()
        self._whispered_last: int | None = None
        self._read = 0
        self._read_on()

    def _read_on(self) -> None:
        for event in self.game.events[self._read :]:
            if PERSON in self.board.alive:
                self._note_intention(event)
            self._share_secret(event)
            self.board.see(event)
        self._read = len(self.game.events)

    def _share_secret(self, event: GameEvent) -> None:
        match event:
            case Talk(whisper=True, seat=seat) if not event.is_silent:
                self._whispered[seat] += 1
                self._whispered_last = seat
                for speech in event.says:
                    if (
                        speech.act in ("attack", *VOTES)
                        and speech.target in self.board.alive - self.game.wolves
                    ):
                        self.preys[seat] = speech.target or 0
            case Divination(seer=seer, target=target, wolf=wolf):
                self.agents[seer].results[target] = wolf
            case Morning(alive=alive):
                self.preys, self._whispered, self._whispered_last = {}, Counter(), None
                for medium in (seat for seat in alive if self.game.roles[seat] is Role.MEDIUM):
                    if executed := self.board.today.executed:
                        self.agents[medium].results[executed] = executed in self.game.wolves

    def _note_intention(self, event: GameEvent) -> None:
        granted = self.director.grants
        if isinstance(event, Execution):
            named = self.board.today.intention(PERSON)
            self.intentions.append(Intention(event.day, "execute", named, granted, event.seat))
        elif isinstance(event, WolfAttack):
            killed = event.target if event.kills else None
            if prey := self.preys.get(PERSON):
                self.intentions.append(Intention(event.day, "attack", prey, granted, killed))
            elif protege := self.director.protege:
                self.intentions.append(Intention(event.day, "protect", protege, granted, killed))
