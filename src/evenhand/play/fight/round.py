"""One round in progress: motions or keys in, frames and a record out."""

from array import array
from concurrent.futures import Executor

from evenhand.body import Motion
from evenhand.body.recognition import Recognition
from evenhand.engine import FRAMES_PER_SECOND, NO_ACTION, Stance, fighters_of
from evenhand.health import Measurement, Moved, measurement_of
from evenhand.opponents import Opponent, driver_for
from evenhand.play.fight.controls import BodyControls, KeyControls, move_begun
from evenhand.play.fight.counteractions import Counteractions
from evenhand.play.fight.playback import Impact, TrackedFight
from evenhand.play.fight.records import GameSettings, RoundRecord
from evenhand.player import ACTION_TABLES


class Round(TrackedFight):
    def __init__(
        self, number: int, settings: GameSettings, opponent: Opponent, executor: Executor | None
    ) -> None:
        super().__init__(settings)
        self.number = number
        self.moved = Moved()
        self.keys = KeyControls()
        self._counteractions = Counteractions()
        self._driver = driver_for(opponent, executor)
        self.hint = self._driver.hint
        self._body = BodyControls(settings.character, ACTION_TABLES[settings.profile.motions])
        self._inputs = array("b")
        self._motions: list[tuple[int, str]] = []
        self._timeline: list[Moved] = []

    @property
    def measurement(self) -> Measurement:
        return measurement_of(self.moved, self.fight.frame / FRAMES_PER_SECOND)

    def update(self, motions: Recognition, moved: Moved) -> None:
        """`moved` is what has moved since the call before."""
        self.moved = self.moved.plus(moved)
        self._motions += [(self.fight.frame, motion.name) for motion in motions.begun]
        if move := move_begun(motions):
            self._counteractions.player_began(self.fight.frame, move)
        self._driver.observe(self.moved, motions.begun)
        self._body.update(motions, self.fight.frame)

    def step(self) -> list[Impact]:
        """Play one frame. Returns its hits and blocks."""
        before = self.fight.copy()
        player, motion = self._player_input()
        by_body = self._settings.control == "body"
        intent = player if by_body else NO_ACTION
        inputs = int(player), int(self._driver.request(before, intent))
        entered, impacts = self.advance(before, inputs, motion.side if motion else None)
        self._inputs.extend(inputs)
        if motion and entered[0]:
            self._body.performed()
        if entered[1] and by_body and (action := self._driver.confirm_request()) is not None:
            self._counteractions.opponent_began(before.frame, action.name)
        over = self.fight.over
        if over or self.fight.frame % FRAMES_PER_SECOND == 0:
            self._timeline.append(self.moved)
        if over:
            self._driver.end_round(self._counteractions.counts(self.fight.frame))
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
        me = fighters_of(self.fight)[0]
        return self._body.request(
            self.fight.frame, me.energy, faces_right=bool(me.front), airborne=me.stance == Stance.AIR
        )
