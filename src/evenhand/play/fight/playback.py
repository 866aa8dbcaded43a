"""A fight with what a viewer needs beside it, and playing a recorded round again."""

from array import array
from collections import deque
from collections.abc import Iterator

from evenhand.body import ALL_MOTIONS, OTHER_SIDE, POSTURES
from evenhand.engine import Fight, arrays_of, fighters_of
from evenhand.play.fight.impacts import Impact, impacts_between
from evenhand.play.fight.records import GameSettings, RoundRecord

_RECENT_IMPACTS = 4


class TrackedFight:
    def __init__(self, settings: GameSettings) -> None:
        self.fight = settings.new_fight()
        self.sides = ["left", "left"]  # of each fighter's latest strike
        self.impacts: deque[Impact] = deque(maxlen=_RECENT_IMPACTS)
        self._settings = settings

    def advance(
        self, before: Fight, inputs: tuple[int, int], side: str | None
    ) -> tuple[tuple[bool, bool], list[Impact]]:
        """`before` is a copy of the fight, and `side` the player's. Gives whose input took, and the hits."""
        entered = arrays_of(self.fight).advance(inputs, self._settings.by_keys)
        for fighter, named in enumerate((side, None)):
            if entered[fighter] and not fighters_of(self.fight)[fighter].control:
                # Keys and opponents name no limb, so their fighters take turns with each.
                self.sides[fighter] = named or OTHER_SIDE[self.sides[fighter]]
        impacts = list(impacts_between(before, self.fight))
        self.impacts.extend(impacts)
        return entered, impacts


def played_back(settings: GameSettings, record: RoundRecord) -> Iterator[TrackedFight]:
    """One fight, as it stands after each frame."""
    tracked, side, inputs = TrackedFight(settings), None, array("b", record.inputs)
    motions = [(frame, ALL_MOTIONS[name]) for frame, name in record.motions]
    sides = {frame: motion.side for frame, motion in motions if motion not in POSTURES}
    for pair in zip(inputs[::2], inputs[1::2], strict=True):
        side = sides.get(tracked.fight.frame, side)
        tracked.advance(tracked.fight.copy(), pair, side)
        yield tracked
