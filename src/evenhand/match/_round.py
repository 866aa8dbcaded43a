"""One round in progress: motions or keys in, frames and a record out."""

from array import array
from concurrent.futures import Executor

from evenhand.body._motions import Motion
from evenhand.body.recognition import Recognition
from evenhand.engine._names import FRAMES_PER_SECOND, NO_ACTION
from evenhand.health._measurement import Measurement, measurement_of
from evenhand.health._momentum import Moved
from evenhand.match._bout import Bout
from evenhand.match._controls import BodyControls, KeyControls, move_begun
from evenhand.match._counteractions import Counteractions
from evenhand.match._impacts import Impact
from evenhand.match._records import RoundRecord, Settings
from evenhand.opponents._opponent import Opponent
from evenhand.opponents._seat import seat_of


class Round(Bout):
    def __init__(self, number: int, settings: Settings, opponent: Opponent, thinker: Executor | None) -> None:
        super().__init__(settings)
        self.number = number
        self.moved = Moved()
        self.keys = KeyControls()
        self._counteractions = Counteractions()
        self.hint = opponent._hint
        self._seat = seat_of(opponent, thinker)
        self._body = BodyControls(settings.character, settings.profile.motions)
        self._inputs = array("b")
        self._motions: list[tuple[int, str]] = []
        self._timeline: list[Moved] = []

    @property
    def measurement(self) -> Measurement:
        return measurement_of(self.moved, self.fight.frame / FRAMES_PER_SECOND)

    def feel(self, motions: Recognition, moved: Moved) -> None:
        """`moved` is what has moved since the call before."""
        self.moved = self.moved.plus(moved)
        self._motions += [(self.fight.frame, motion.name) for motion in motions.begun]
        if move := move_begun(motions):
            self._counteractions.player_began(self.fight.frame, move)
        self._seat.tell(self.moved, motions.begun)
        self._body.feel(motions)

    def step(self) -> list[Impact]:
        """Play one frame. Returns its hits and blocks."""
        before = self.fight.copy()
        player, motion = self._player_input()
        intent = player if self._settings.control == "body" else NO_ACTION
        inputs = int(player), int(self._seat.request(before, intent))
        entered, impacts = self.advance(before, inputs, motion.side if motion else None)
        self._inputs.extend(inputs)
        if motion and entered[0]:
            self._body.performed()
        if entered[1] and self._settings.control == "body" and (action := self._seat.granted()) is not None:
            self._counteractions.opponent_began(before.frame, action.name)
        over = self.fight.over
        if over or self.fight.frame % FRAMES_PER_SECOND == 0:
            self._timeline.append(self.moved)
        if over:
            self._seat.leave(self._counteractions.counts(self.fight.frame))
        return impacts

    def record(self) -> RoundRecord:
        by_body = self._settings.control == "body"
        timeline = self._timeline if by_body else []
        return RoundRecord(
            self.number,
            *self.fight.hp,
            inputs=self._inputs.tobytes(),
            motions=self._motions,
            moved=self.moved if by_body else None,
            timeline=[moved.filtered for moved in timeline],
            uncertainty_timeline=[moved.uncertainty for moved in timeline],
            counteractions=self._counteractions.counts(self.fight.frame),
        )

    def _player_input(self) -> tuple[int, Motion | None]:
        if self._settings.control == "keyboard":
            return self.keys.request(), None
        return self._body.request(self.fight._glance()[0])
