"""One of our opponents as P2."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path

from evenhand.engine._fight import Fight
from evenhand.engine._names import NO_ACTION
from evenhand.fightingice._athlete import Athlete
from evenhand.fightingice._client import Client
from evenhand.fightingice._pyftg import FrameData, Key, RoundResult
from evenhand.fightingice._seats import DelayedSeat, SenseiSeat
from evenhand.match._controls import move_begun
from evenhand.match._counteractions import Counteractions
from evenhand.opponents._opponent import Opponent
from evenhand.opponents._sensei._sensei import Sensei

SEARCH_SECONDS = 0.009
_ANSWER_SECONDS = 0.013  # of a frame's 0.0167. The rest is for the sockets.


@dataclass
class Pace:
    """How one round's frames were answered."""

    seconds: list[float] = field(default_factory=list)  # from each frame's arrival to its answer
    skipped: int = 0
    frame: int = -1


class Rival(Client):
    def __init__(
        self, opponent: Opponent, characters: Path, thinker: Executor, athlete: Athlete | None
    ) -> None:
        super().__init__("Evenhand", characters)
        self.on_round: Callable[[RoundResult, Pace], None] = lambda *_: None
        self._opponent, self._thinker, self._athlete = opponent, thinker, athlete
        self._begin_round()

    @property
    def in_round(self) -> bool:
        return self._pace.frame >= 0

    def input(self) -> Key:
        pace, frame = self._pace, self.latest.current_frame_number
        pace.seconds.append(time.perf_counter() - self.heard_at)
        pace.skipped += max(frame - pace.frame - 1, 0)
        pace.frame = frame
        return super().input()

    def round_end(self, round_result: RoundResult) -> None:
        super().round_end(round_result)
        if all(hp > 0 for hp in round_result.remaining_hps) or not self.model._hp_limit:
            self.model._frames = max(
                round_result.elapsed_frame, 1
            )  # The game does not tell a round's length.
        self._seat.leave(self._answers.counts(round_result.elapsed_frame))
        self.on_round(round_result, self._pace)
        self._begin_round()

    def _begin_round(self) -> None:
        opponent = self._opponent
        self._seat = (
            SenseiSeat(opponent) if isinstance(opponent, Sensei) else DelayedSeat(opponent, self._thinker)
        )
        self._answers, self._pace = Counteractions(), Pace()

    def _frame_to_go_by(self) -> FrameData:
        return self.latest if isinstance(self._seat, SenseiSeat) else self._delayed

    def _act(self, fight: Fight) -> None:
        seat, athlete, commander = self._seat, self._athlete, self.model._commander
        for motions, moved in athlete.news() if athlete else ():
            if move := move_begun(motions):
                self._answers.player_began(fight.frame, move)
            seat.tell(moved, motions.begun)
        if isinstance(seat, SenseiSeat):
            begun = seat.drive(fight, commander, athlete.intent if athlete else NO_ACTION)
        else:
            begun = seat.drive(
                fight, commander, control=self._control, deadline=self.heard_at + _ANSWER_SECONDS
            )
        if athlete and begun is not None:
            self._answers.opponent_began(fight.frame, begun.name)
