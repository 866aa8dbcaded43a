"""A match in the real game: its players, its rounds' results, and the player's record."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import numpy as np

from evenhand._errors import DeviceError
from evenhand.engine._names import FRAMES_PER_SECOND
from evenhand.fightingice._athlete import Athlete
from evenhand.fightingice._body_client import BodyClient
from evenhand.fightingice._client import Client
from evenhand.fightingice._link import Request, play
from evenhand.fightingice._pyftg import RoundResult
from evenhand.fightingice._rival import SEARCH_SECONDS, Pace, Rival
from evenhand.health._error_range import ErrorRange
from evenhand.health._measurement import measurement_of
from evenhand.health._momentum import MEASURE_VERSION
from evenhand.health._profile import Profile
from evenhand.opponents._roster import Choice
from evenhand.opponents._search import Budget
from evenhand.store._logbook import Logbook
from evenhand.store._workouts import Workout

PROGRAM = "FightingICE"


@dataclass(frozen=True)
class Result:
    game: int
    round: int
    p1_hp: int
    p2_hp: int
    winner: str | None  # "P1", "P2", or None for a draw
    frames: int
    skipped_frames: int
    answer_p99_ms: float
    rules: str | None  # None while the frames so far fit both rule sets
    mismatch: str | None
    bal: float | None
    momentum: dict[str, float] | None
    bal_range: ErrorRange | None
    momentum_range: dict[str, ErrorRange] | None
    measure_version: int | None


class Match:
    def __init__(
        self, characters: Path, choice: Choice, seed: int, athlete: Athlete | None, logbook: Logbook | None
    ) -> None:
        self.choice, self.athlete, self.logbook = choice, athlete, logbook
        self.results: list[Result] = []
        self.on_result: Callable[[Result], None] = lambda _: None
        self.on_start: Callable[[], None] = lambda: None  # at each frame, for whatever waits for the first
        self.tell: Callable[[str], None] = lambda _: None
        self._thinker, self._saver = ThreadPoolExecutor(1, "opponent"), ThreadPoolExecutor(1, "saver")
        profile = logbook.profile if logbook else Profile()
        opponent = choice.build(Budget(seconds=SEARCH_SECONDS), seed, profile=profile)
        self.rival = Rival(opponent, characters, self._thinker, athlete)
        self.rival.on_round = self._end_round
        self.body = BodyClient(athlete, characters) if athlete else None
        for client in filter(None, (self.body, self.rival)):
            client.on_frame = partial(self._begin_frame, client)
        self._warned = False

    async def run(self, request: Request) -> None:
        rival = self.rival
        try:
            await play(request, self.body, rival)
            if rival.games_ended < request.games and not self._ended_unannounced(request):
                where = (
                    f"at frame {rival.latest.current_frame_number}" if rival.in_round else "between rounds"
                )
                raise DeviceError(f"FightingICE has closed, or left the game, {where}. Start it again.")
        finally:
            self._thinker.shutdown(wait=False, cancel_futures=True)
            await asyncio.to_thread(self._saver.shutdown)

    def _begin_frame(self, client: Client) -> None:
        self.on_start()
        if self.athlete:
            self.athlete.catch_up(client.latest)
        if (mismatch := self.rival.games_begun and self.rival.model.mismatch) and not self._warned:
            self._warned = True
            self.tell(f"Warning: {mismatch} Give --characters the game's own data/characters.")

    def _ended_unannounced(self, request: Request) -> bool:
        """A real-time game sends no result to a client that is still busy with the very last frame."""
        rival = self.rival
        fight = rival.in_round and rival.games_begun == request.games and rival.model.rebuild(rival.latest)
        if not (fight and fight.over and rival.said_goodbye):
            return False
        rival.round_end(RoundResult(rival.latest.current_round, list(fight.hp), fight.frame))
        return True

    def _end_round(self, ended: RoundResult, pace: Pace) -> None:
        (p1_hp, p2_hp), athlete = ended.remaining_hps, self.athlete
        moved, tally = athlete.end_round() if athlete else (None, None)
        measurement = measurement_of(moved, ended.elapsed_frame / FRAMES_PER_SECOND)
        aimed = measurement.against(athlete.profile.aim) if athlete else measurement
        result = Result(
            game=self.rival.games_begun,
            round=ended.current_round,
            p1_hp=p1_hp,
            p2_hp=p2_hp,
            winner=None if p1_hp == p2_hp else "P1" if p1_hp > p2_hp else "P2",
            frames=ended.elapsed_frame,
            skipped_frames=pace.skipped,
            answer_p99_ms=round(1000 * float(np.percentile(pace.seconds or [0], 99)), 1),
            rules=self.rival.model.rules,
            mismatch=self.rival.model.mismatch,
            bal=aimed.bal,
            momentum=moved.filtered._asdict() if moved else None,
            bal_range=aimed.bal_range,
            momentum_range=measurement.momentum_ranges if moved else None,
            measure_version=MEASURE_VERSION if moved else None,
        )
        self.results.append(result)
        if logbook := self.logbook:
            workout = Workout(
                program=PROGRAM,
                started_at=logbook.started_at,
                ended_at=datetime.now(UTC),
                seconds=result.frames / FRAMES_PER_SECOND,
                profile=logbook.profile,
                moved=moved,
                tally=tally,
                number=len(self.results),
                opponent=self.choice.label,
                player_hp=p1_hp,
                opponent_hp=p2_hp,
            )
            self._saver.submit(logbook.save, workout)
        self.on_result(result)
