"""A player's rounds and workouts, added up by game and by week."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property

from evenhand.health import Aim, Health, Measurement, health_of, total_measurement, total_tally
from evenhand.player import Profile
from evenhand.store import RoundSummary, Store, Workout


@dataclass(frozen=True)
class Period:
    """Rounds and workouts that are added up together, such as those of a week. Oldest first."""

    entries: list[RoundSummary | Workout]

    @property
    def began(self) -> datetime:
        return self.entries[0].ended_at.astimezone()

    @property
    def monday(self) -> date:
        return _monday(self.entries[0])

    @property
    def games(self) -> int:
        return len({entry.game for entry in self.entries})

    @property
    def minutes(self) -> float:
        return sum(entry.seconds for entry in self.entries) / 60

    @cached_property
    def fights(self) -> "Period":
        """The period without its pad work. It may have no entries, and then has no dates."""
        return Period([entry for entry in self.entries if not _is_pad_work(entry)])

    @cached_property
    def pad_work(self) -> "Period":
        return Period([entry for entry in self.entries if _is_pad_work(entry)])

    @cached_property
    def measurement(self) -> Measurement:
        """Pad work is left out: the coach chooses its sides, so its evenness is not the player's."""
        return total_measurement(entry.measurement for entry in self.fights.entries)

    @cached_property
    def by_version(self) -> list["Period"]:
        """The period split by version of the measure, oldest first. The parts are not comparable."""
        return self.split(lambda entry: entry.measure_version)

    @cached_property
    def weeks(self) -> list["Period"]:
        """The weeks with any play, from Monday to Sunday in this computer's time zone."""
        return self.split(_monday)

    def split(self, key: Callable[[RoundSummary | Workout], Hashable]) -> list["Period"]:
        parts = defaultdict(list)
        for entry in self.entries:
            parts[key(entry)].append(entry)
        return [Period(entries) for entries in parts.values()]

    @cached_property
    def health(self) -> Health:
        return health_of(total_tally(entry.tally for entry in self.entries))

    @property
    def kcal(self) -> float | None:
        return self.health.kcal if self.health.seconds else None

    @property
    def aimed(self) -> int:
        """How many rounds were played with a rested limb, or with a target other than 50:50."""
        return sum(entry.aim != Aim() for entry in self.entries)

    @property
    def unassessed(self) -> int:
        """How many rounds were stored without a health assessment."""
        return sum(entry.tally is None for entry in self.entries)


@dataclass(frozen=True)
class PlayerRecord:
    player: str
    profile: Profile
    entries: list[RoundSummary]  # every round, by keyboard too, oldest first
    workouts: list[Workout]
    intentions: list[dict[str, object]]  # in Werewolf

    @property
    def fight_rounds(self) -> list[RoundSummary]:
        return [entry for entry in self.entries if not entry.is_pad_work]

    @property
    def pad_rounds(self) -> list[RoundSummary]:
        return [entry for entry in self.entries if entry.is_pad_work]

    @cached_property
    def whole(self) -> Period:
        """Everything that was played by body."""
        played: list[RoundSummary | Workout] = [entry for entry in self.entries if entry.control == "body"]
        played += [workout for workout in self.workouts if workout.moved]
        return Period(sorted(played, key=lambda entry: entry.ended_at))

    @cached_property
    def programs(self) -> dict[str, Period]:
        """The workouts by body in each other program."""
        names = sorted({workout.program for workout in self.workouts if workout.moved})
        return {name: Period([w for w in self.workouts if w.moved and w.program == name]) for name in names}

    @cached_property
    def games(self) -> list[Period]:
        return self.whole.split(lambda entry: entry.game)

    @property
    def weeks(self) -> list[Period]:
        return self.whole.weeks


def read_record(store: Store, player: str) -> PlayerRecord:
    return PlayerRecord(
        store.stored_name(player),
        store.profile(player),
        store.round_summaries(player),
        store.workouts(player),
        store.intentions(player),
    )


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def _is_pad_work(entry: RoundSummary | Workout) -> bool:
    return isinstance(entry, RoundSummary) and entry.is_pad_work


def _monday(entry: RoundSummary | Workout) -> date:
    return monday_of(entry.ended_at.astimezone().date())
