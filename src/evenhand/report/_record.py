"""A player's rounds, added up by game and by week."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property, reduce

from evenhand.engine._names import FRAMES_PER_SECOND
from evenhand.health._aim import Aim
from evenhand.health._balance import Segments, bal_so_far
from evenhand.health._health import Health, health_of
from evenhand.health._profile import Profile
from evenhand.health._tally import total_tally
from evenhand.store._rows import Entry
from evenhand.store._store import Store


@dataclass(frozen=True)
class Period:
    """Some rounds by body, oldest first."""

    entries: list[Entry]

    @property
    def began(self) -> datetime:
        return self.entries[0].ended_at.astimezone()

    @property
    def monday(self) -> date:
        return _monday(self.entries[0])

    @property
    def games(self) -> int:
        return len({entry.session for entry in self.entries})

    @property
    def minutes(self) -> float:
        return sum(entry.frames for entry in self.entries) / FRAMES_PER_SECOND / 60

    @cached_property
    def momentum(self) -> Segments:
        return reduce(
            Segments.plus, (entry.moved.filtered for entry in self.entries if entry.moved), Segments()
        )

    @property
    def bal(self) -> float | None:
        return bal_so_far(self.momentum)

    @cached_property
    def health(self) -> Health:
        return health_of(total_tally(entry.tally for entry in self.entries))

    @property
    def kcal(self) -> float | None:
        return self.health.kcal if self.health.seconds else None

    @property
    def aimed(self) -> int:
        """Rounds that were played with a rested limb, or a target other than 50:50."""
        return sum(entry.aim != Aim() for entry in self.entries)

    @property
    def unassessed(self) -> int:
        """Rounds that were stored without a health assessment."""
        return sum(entry.tally is None for entry in self.entries)


@dataclass(frozen=True)
class Record:
    player: str
    profile: Profile
    entries: list[Entry]  # every round, by keyboard too, oldest first

    @cached_property
    def whole(self) -> Period:
        return Period([entry for entry in self.entries if entry.control == "body"])

    @cached_property
    def games(self) -> list[Period]:
        return self._split(lambda entry: entry.session)

    @cached_property
    def weeks(self) -> list[Period]:
        """Those with any play, from Monday to Sunday by this computer's clock."""
        return self._split(_monday)

    def _split(self, key: Callable[[Entry], Hashable]) -> list[Period]:
        parts = defaultdict(list)
        for entry in sorted(self.whole.entries, key=lambda entry: entry.ended_at):
            parts[key(entry)].append(entry)
        return [Period(entries) for entries in parts.values()]


def read_record(store: Store, player: str) -> Record:
    return Record(store.known(player), store.profile(player), store.entries(player))


def _monday(entry: Entry) -> date:
    day = entry.ended_at.astimezone().date()
    return day - timedelta(day.weekday())
