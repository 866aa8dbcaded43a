"""Today's session: its parts follow one another by themselves, with a short break before each round.

framing -> lesson -> break -> countdown -> fight -> finish -> break ... -> lesson -> summary
"""

import math
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial

from evenhand.engine import FRAMES_PER_SECOND
from evenhand.opponents import choose_opponent
from evenhand.play.coach import ROUTINES, Routine, cool_down, routines_named, warm_up
from evenhand.play.daily_plan import DailyPlan, Part
from evenhand.play.fight import PADS, GameRecord, Phase, can_do_pad_work
from evenhand.play.session import Session, SessionPlan

_EXERCISES = {"warm_up": warm_up, "cool_down": cool_down}


class DailySession(Session):
    def __init__(
        self,
        plan: SessionPlan,
        daily: DailyPlan,
        clock: Callable[[], float],
        executor: Executor | None = None,
    ) -> None:
        """The parts replace the opponent and the rounds of `plan`."""
        self.daily = daily
        self.part_index = daily.first_part
        self._games = list(daily.games)
        self._has_started = False
        self._break_frames: int | None = None  # that are left
        super().__init__(plan, clock, executor)

    @property
    def phase(self) -> Phase:
        if self._finished:
            return Phase.SUMMARY
        return Phase.BREAK if self._break_frames is not None and not self._is_paused else super().phase

    @property
    def games(self) -> list[GameRecord]:
        """Those with a finished round, oldest first."""
        return [game for game in self._games if game.rounds]

    @property
    def break_left(self) -> int:
        """In seconds. Before a game it lasts at least as long as the rest that the player has set."""
        rest = self._rest_timer.rest_left if self.game.phase == Phase.FRAMING else 0
        return max(math.ceil((self._break_frames or 0) / FRAMES_PER_SECOND), rest)

    def remainder(self) -> DailyPlan | None:
        """The plan for going on later, without the rounds that are done. None if there is nothing to keep."""
        if self._finished or not (self._has_started or self.daily.first_part):
            return None
        parts, index = list(self.daily.parts), self.part_index
        if parts[index].rounds:
            parts[index] = replace(parts[index], rounds=parts[index].rounds - len(self.game.records))
            index += not parts[index].rounds
        return replace(self.daily, parts=tuple(parts), first_part=index, games=tuple(self.games))

    def begin_routine(self, name: str) -> None:
        if not self._has_started:
            super().begin_routine(name)

    def pause(self) -> None:
        self._is_paused |= self.phase == Phase.BREAK
        super().pause()

    def proceed(self) -> None:
        if self.phase == Phase.FRAMING:
            self._start()
        elif self.phase == Phase.BREAK:
            self._end_break()
        elif self.phase != Phase.SUMMARY:
            super().proceed()

    def skip_part(self) -> None:
        if self._course:
            super().skip_part()
        elif self._has_started and not self._finished:
            self._begin_part(self.part_index + 1)

    def finish(self) -> None:
        """Go straight to the summary."""
        self._begin_part(len(self.daily.parts))

    def tick(self) -> None:
        was = self.game.phase
        super().tick()
        if was == Phase.FINISH and self.game.phase == Phase.RESULTS:
            self._begin_part(self.part_index + 1)
        elif was == Phase.FINISH and self.game.phase == Phase.REST:
            self._break_frames = self.daily.break_seconds * FRAMES_PER_SECOND
        elif self.phase == Phase.BREAK and self._break_frames is not None:
            self._break_frames = max(self._break_frames - 1, 0)
            if not self.break_left:
                self._end_break()

    def _begin(self) -> None:
        """The page shows a game's player and stage from the start, so the first game is made ready."""
        games = [part for part in self.daily.parts if part.rounds]
        self._prepare(next((part for part in self.daily.parts[self.part_index :] if part.rounds), games[-1]))

    def _start(self) -> None:
        if self._rest_timer.allows_game or self.daily.first_part:
            self._has_started = True
            self._begin_part(self.part_index)

    def _after_course(self) -> None:
        """A routine that the player chose while finding their place leads back there."""
        if self._has_started:
            self._begin_part(self.part_index + 1)
        else:
            self._begin_game()

    def _begin_part(self, index: int) -> None:
        self._course, self._break_frames, self._is_paused = None, None, False
        self.game.pause()
        self.part_index = index
        if index == len(self.daily.parts):
            self._finish()
        elif not self._is_possible(part := self.daily.parts[index]):
            self._begin_part(index + 1)
        elif part.rounds:
            self._prepare(part)
            self._break_frames = self.daily.break_seconds * FRAMES_PER_SECOND
        else:
            self._begin_course(_routines(part))

    def _is_possible(self, part: Part) -> bool:
        """Calibration may have found the player seated, and their cap on time holds here too."""
        if part.rounds and self._rest_timer.capped:
            return False
        return part.kind != "pads" or can_do_pad_work(self.profile)

    def _prepare(self, part: Part) -> None:
        opponent = choose_opponent(part.rival.label) if part.rival else None
        settings = replace(
            self.plan.settings,
            opponent=opponent.label if opponent else PADS,
            rounds=part.rounds,
            seconds=part.seconds,
            pad_plan=part.pad_plan,
        )
        self.plan = replace(self.plan, settings=settings, opponent=opponent)
        self._begin_game()

    def _begin_game(self) -> None:
        super()._begin_game()
        self._games.append(self.record)

    def _end_break(self) -> None:
        self.game.proceed()
        if self.game.phase == Phase.COUNTDOWN:
            self._break_frames = None


def _routines(part: Part) -> dict[str, Routine]:
    if part.kind == "lessons":
        return routines_named(["calibration", "instructor"])
    steps = partial(_EXERCISES[part.kind], seconds=part.seconds)
    return {part.kind: ROUTINES[part.kind]._replace(steps=steps)}
