"""AIWolf's classic rules. A seed and the moves give the same game again, in every release."""

import random
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

from evenhand.common import InputError, tr
from evenhand.werewolf.rules.events import (
    PERSON,
    VILLAGES,
    Ballots,
    Divination,
    Ending,
    Execution,
    GameHistory,
    Guard,
    Morning,
    Role,
    Speech,
    Talk,
    WolfAttack,
)

UTTERANCES, TURNS = 10, 20  # for each seat, and in all, in one talk
_SKIPS = 2  # in a row. The next is an Over.

TurnKind = Literal["talk", "whisper", "vote", "divine", "guard", "attack"]
_Item = TypeVar("_Item")


class Ask(NamedTuple):
    """Each of the seats is to move once. They may do so in any order, and this one was drawn."""

    phase: TurnKind
    seats: tuple[int, ...]
    turn: int = 0  # of a talk, or 1 for a second ballot
    lively: bool = False  # The talk will have another turn, whatever these seats say.

    @property
    def is_talk(self) -> bool:
        return self.phase in ("talk", "whisper")


@dataclass(frozen=True, slots=True)
class Move:
    """In a talk, one with nothing to say is an Over, unless it `skips`."""

    seat: int
    says: tuple[Speech, ...] = ()
    text: str | None = None
    skips: bool = False
    target: int | None = None
    corrects: int | None = None  # the index of an event, whose text meant `says`. It takes no turn.


_Course = Generator[Ask, Move, _Item]


def check_village(seats: int, role: Role | None = None) -> None:
    if seats not in VILLAGES:
        raise InputError(f"A village has {', '.join(map(str, VILLAGES))} seats, and not {seats}.")
    if role and role not in VILLAGES[seats]:
        raise InputError(f"A village of {seats} has no {role.lower()}. Choose another role, or more seats.")


class WerewolfGame(GameHistory):
    def __init__(self, seats: int, seed: int, role: Role | None = None) -> None:
        """`role` is the person's. Without it, theirs is drawn too."""
        check_village(seats, role)
        self._rng = random.Random(seed)
        dealt = self._shuffled(Counter(VILLAGES[seats]).elements())
        dealt.insert(PERSON - 1, dealt.pop(dealt.index(role) if role else 0))
        super().__init__(dict(enumerate(dealt, 1)), [])
        self.moves: list[Move] = []
        self.day, self.alive = 0, set(self.roles)
        self.left: dict[int, int] = {}  # utterances, in the talk that is on
        self.talk_began = 0  # the index of its first event
        self._course = self._play()
        self.ask: Ask | None = next(self._course)

    def move(self, move: Move) -> None:
        if move.corrects is not None:
            self._correct(move, move.corrects)
        elif self.ask and move.seat in self.ask.seats:
            self.ask = _next_ask(self._course, move)
        else:
            raise InputError(tr("It is not the time for that."))
        self.moves.append(move)

    def targets(self, phase: TurnKind, seat: int) -> list[int]:
        return sorted(self.alive - (self.wolves if phase == "attack" else {seat}))

    def _correct(self, move: Move, index: int) -> None:
        talk = self.events[index] if self.talk_began <= index < len(self.events) else None
        if not (
            self.ask and self.ask.is_talk and isinstance(talk, Talk) and talk.text and talk.seat == move.seat
        ):
            raise InputError(tr("Only what was typed in this talk can be corrected."))
        self.events[index] = replace(talk, says=move.says)

    def _play(self) -> _Course[None]:
        while True:
            self.events.append(Morning(self.day, frozenset(self.alive)))
            if winner := self.winner_among(self.alive):
                self.events.append(Ending(self.day, winner))
                return
            if self.day:
                yield from self._talk("talk", self.alive)
                self._kill(Execution(self.day, (yield from self._elect("vote", self.alive))))
                yield from self._divine()
                yield from self._whisper()
                yield from self._attack()
            else:
                yield from self._whisper()
                yield from self._divine()
            self.day += 1

    def _talk(self, phase: TurnKind, seats: Iterable[int]) -> _Course[None]:
        self.left, self.talk_began = dict.fromkeys(sorted(seats), UTTERANCES), len(self.events)
        skips = dict.fromkeys(self.left, 0)
        for turn in range(TURNS):
            waiting, lively = self._shuffled(seat for seat, left in self.left.items() if left), False
            while waiting:
                move = yield Ask(phase, tuple(waiting), turn, lively)
                waiting.remove(seat := move.seat)
                speaks = bool(move.says) or move.text is not None
                skips[seat] = skips[seat] + 1 if move.skips and not speaks else 0
                over = not speaks and not 0 < skips[seat] <= _SKIPS
                self.left[seat] -= speaks
                self.events.append(Talk(self.day, phase == "whisper", turn, seat, move.says, move.text, over))
                lively |= not over
            if not lively:
                return

    def _whisper(self) -> _Course[None]:
        if len(pack := self.wolves & self.alive) > 1:
            yield from self._talk("whisper", pack)

    def _elect(self, phase: TurnKind, voters: Iterable[int]) -> _Course[int]:
        """A tie is voted on once more, and then drawn."""
        for ballot in (0, 1):
            votes = yield from self._gather(phase, sorted(voters), ballot)
            self.events.append(Ballots(self.day, phase == "attack", votes))
            if len(tied := leaders(votes)) == 1:
                break
        return self._shuffled(tied)[0]

    def _gather(self, phase: TurnKind, seats: Sequence[int], ballot: int = 0) -> _Course[dict[int, int]]:
        """A choice that is not allowed is replaced by a drawn one."""
        drawn = {seat: self._shuffled(self.targets(phase, seat))[0] for seat in seats}
        waiting = list(seats)
        while waiting:
            move = yield Ask(phase, tuple(waiting), ballot)
            waiting.remove(move.seat)
            if move.target is not None and move.target in self.targets(phase, move.seat):
                drawn[move.seat] = move.target
        return drawn

    def _divine(self) -> _Course[None]:
        for seer, target in (yield from self._gather("divine", self._living(Role.SEER))).items():
            self.events.append(Divination(self.day, seer, target, target in self.wolves))

    def _attack(self) -> _Course[None]:
        guarded = yield from self._gather("guard", self._living(Role.BODYGUARD))
        self.events += [Guard(self.day, *pair) for pair in guarded.items()]
        if pack := self._living(Role.WEREWOLF):
            prey = yield from self._elect("attack", pack)
            self.events.append(WolfAttack(self.day, prey, kills := prey not in guarded.values()))
            self.alive -= {prey} if kills else set()

    def _kill(self, execution: Execution) -> None:
        self.events.append(execution)
        self.alive.remove(execution.seat)

    def _living(self, role: Role) -> list[int]:
        return [seat for seat in sorted(self.alive) if self.roles[seat] is role]

    def _shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        """Of all that `random` offers, only `random()` is promised to stay the same in later Pythons."""
        return sorted(items, key=lambda _: self._rng.random())


def _next_ask(course: _Course[None], move: Move) -> Ask | None:
    try:
        return course.send(move)
    except StopIteration:
        return None


def leaders(votes: dict[int, int]) -> list[int]:
    counts = Counter(votes.values())
    return sorted(seat for seat, count in counts.items() if count == max(counts.values()))
