"""Putting play in another program into a player's record, and making up for a save that failed."""

from collections.abc import Callable
from datetime import UTC, datetime

from evenhand._errors import StoreError
from evenhand.store._players import player_name
from evenhand.store._store import Store
from evenhand.store._workouts import Workout


class Logbook:
    def __init__(self, player: str, tell: Callable[[str], None]) -> None:
        """Records that cannot be used are refused now, and not after the game."""
        self.player, self.store = player_name(player), Store()
        self.profile = self.store.profile(self.player)
        self.started_at = datetime.now(UTC)
        self._tell = tell
        self._unsaved: dict[int, Workout] = {}
        self._continues = False

    @property
    def is_saved(self) -> bool:
        return self._continues and not self._unsaved

    def save(self, workout: Workout) -> None:
        failed_before = bool(self._unsaved)
        self._unsaved[workout.number] = workout
        try:
            for number in sorted(self._unsaved):
                self.store.save_workout(self.player, self._unsaved[number], continues=self._continues)
                self._continues = True
                del self._unsaved[number]
        except StoreError as error:
            if not failed_before:
                self._tell(f"{error} Saving will be tried again.")

    def close(self) -> None:
        if self._unsaved:
            self.save(self._unsaved[max(self._unsaved)])
        if self.is_saved:
            self._tell(f"It is in {self.player}'s record.")
        elif self._unsaved:
            self._tell(f"It could not be saved in {self.player}'s record.")
