"""One round in progress: motions or keys in, frames and a record out."""

from array import array
from collections import deque
from concurrent.futures import Executor

from evenhand.body._motions import OTHER_SIDE, Motion
from evenhand.body._recogniser import Recognition
from evenhand.engine._names import FRAMES_PER_SECOND
from evenhand.health._balance import Segments
from evenhand.health._momentum import Moved
from evenhand.match._controls import BodyControls, KeyControls, move_begun
from evenhand.match._counteractions import Counteractions
from evenhand.match._impacts import Impact, impacts_between
from evenhand.match._records import RoundRecord, Settings
from evenhand.opponents._opponent import Opponent
from evenhand.opponents._seat import Seat

_RECENT_IMPACTS = 4


class Round:
    def __init__(self, number: int, settings: Settings, opponent: Opponent, thinker: Executor | None) -> None:
        self.number = number
        self.fight = settings.new_fight()
        self.moved = Moved()
        self.keys = KeyControls()
        self.sides = ["left", "left"]  # of each fighter's latest strike
        self.impacts: deque[Impact] = deque(maxlen=_RECENT_IMPACTS)
        self._settings = settings
        self._counteractions = Counteractions()
        self._seat = Seat(opponent, thinker)
        self._body = BodyControls()
        self._inputs = array("b")
        self._motions: list[tuple[int, str]] = []
        self._timeline: list[Segments] = []

    def feel(self, motions: Recognition, moved: Moved) -> None:
        """`moved` is what has moved since the call before."""
        self.moved = self.moved.plus(moved)
        self._motions += [(self.fight.frame, motion.name) for motion in motions.begun]
        if move := move_begun(motions):
            self._counteractions.player_began(self.fight.frame, move)
        self._seat.tell(self.moved.filtered, motions.begun)
        self._body.feel(motions)

    def step(self) -> list[Impact]:
        """Play one frame. Returns its hits and blocks."""
        before = self.fight.copy()
        player, motion = self._player_input()
        inputs = int(player), int(self._seat.request(before))
        entered = self.fight._advance(inputs, self._settings.by_keys)
        self._inputs.extend(inputs)
        for fighter in (0, 1):
            if entered[fighter] and not self.fight._glance()[fighter].control:
                # Keys and opponents name no limb, so their fighters take turns with each.
                side = motion.side if motion and fighter == 0 else None
                self.sides[fighter] = side or OTHER_SIDE[self.sides[fighter]]
        if motion and entered[0]:
            self._body.performed()
        if entered[1] and self._settings.control == "body" and (action := self._seat.granted()) is not None:
            self._counteractions.opponent_began(before.frame, action.name)
        over = self.fight.over
        if over or self.fight.frame % FRAMES_PER_SECOND == 0:
            self._timeline.append(self.moved.filtered)
        if over:
            self._seat.leave(self._counteractions.counts(self.fight.frame))
        impacts = list(impacts_between(before, self.fight))
        self.impacts.extend(impacts)
        return impacts

    def record(self) -> RoundRecord:
        by_body = self._settings.control == "body"
        return RoundRecord(
            self.number,
            *self.fight.hp,
            inputs=self._inputs.tobytes(),
            motions=self._motions,
            moved=self.moved if by_body else None,
            timeline=self._timeline if by_body else [],
            counteractions=self._counteractions.counts(self.fight.frame),
        )

    def _player_input(self) -> tuple[int, Motion | None]:
        if self._settings.control == "keyboard":
            return self.keys.request(), None
        return self._body.request(faces_right=bool(self.fight._glance()[0].front))
