"""Saving workouts, which are play in another program, to a player's record in the background."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from evenhand.common import StoreError, message_of, tr
from evenhand.player import player_name
from evenhand.store.saver import Saver
from evenhand.store.store import Store
from evenhand.store.workouts import Workout


class WorkoutRecorder:
    def __init__(self, player: str, notify: Callable[[str], None]) -> None:
        """Reads the store at once, so that an unusable one is reported before the game and not after it."""
        self.player, self._store = player_name(player), Store()
        self.profile = self._store.profile(self.player)
        self.started_at = datetime.now(UTC)
        self._notify, self._saver = notify, Saver()
        self._continues = False

    def save(self, workout: Workout) -> None:
        """Save in the background, replacing any earlier state of the same workout."""
        self._saver.add(partial(self._save, workout), self._report_failure, key=workout.number)

    def close(self) -> None:
        if not self._saver.close():
            self._notify(f"It could not be saved in {self.player}'s record.")
        elif self._continues:
            self._notify(f"It is in {self.player}'s record.")

    def _save(self, workout: Workout) -> None:
        self._store.save_workout(self.player, workout, continues=self._continues)
        self._continues = True

    def _report_failure(self, error: StoreError) -> None:
        self._notify(tr("{error} Saving will be tried again.", error=message_of(error)))
