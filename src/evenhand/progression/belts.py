"""Belts, which are earned with stars for playing regularly, for being even, and for winning."""

from collections.abc import Collection
from typing import NamedTuple

from evenhand.common import tr
from evenhand.progression.days import Day, Week

STARS_A_WEEK = 2  # for meeting the weekly goal


class Belt(NamedTuple):
    colour: str
    title: str
    stars: int


# Three days a week earn about nine stars. So the first belt comes at once, and the last in four months.
BELTS = (
    Belt("white", tr("White belt"), 0),
    Belt("yellow", tr("Yellow belt"), 3),
    Belt("orange", tr("Orange belt"), 10),
    Belt("green", tr("Green belt"), 22),
    Belt("blue", tr("Blue belt"), 42),
    Belt("purple", tr("Purple belt"), 70),
    Belt("brown", tr("Brown belt"), 105),
    Belt("black", tr("Black belt"), 150),
)


class Stars(NamedTuple):
    """A day gives at most one of each kind, so that playing for hours earns no more."""

    days: int
    even: int
    wins: int
    weeks: int

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def belt(self) -> Belt:
        return next(belt for belt in reversed(BELTS) if belt.stars <= self.total)

    @property
    def next_belt(self) -> Belt | None:
        return next((belt for belt in BELTS if belt.stars > self.total), None)


def stars_of(days: Collection[Day], weeks: Collection[Week]) -> Stars:
    return Stars(
        days=len(days),
        even=sum(day.is_even for day in days),
        wins=sum(day.has_win for day in days),
        weeks=STARS_A_WEEK * sum(week.is_met for week in weeks),
    )
