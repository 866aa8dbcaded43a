"""The person who plays by body: what they ask their fighter for, and how they move in a round."""

from collections import deque
from collections.abc import Iterator, Set

from evenhand.body._motions import (
    DASH_BACK,
    DASH_FORWARD,
    JUMP_BACK,
    JUMP_FORWARD,
    POSTURES,
    STEP_BACK,
    STEP_FORWARD,
    Motion,
)
from evenhand.body._skeleton import Sample
from evenhand.body.recognition import Recognition
from evenhand.engine._character import Character
from evenhand.engine._names import FRAMES_PER_SECOND, Action
from evenhand.fightingice._action_table import ActionTable
from evenhand.fightingice._pyftg import FrameData
from evenhand.health._assessor import Assessor
from evenhand.health._measurement import Measurement, measurement_of
from evenhand.health._momentum import Moved
from evenhand.health._profile import Profile
from evenhand.health._reading import BodyReader, Reading
from evenhand.health._tally import Tally
from evenhand.match._controls import BUFFER_FRAMES

_PAIRS = (STEP_FORWARD, STEP_BACK), (DASH_FORWARD, DASH_BACK), (JUMP_FORWARD, JUMP_BACK)
_TURNED_ROUND = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_KEPT_READINGS = 60
_UNSEEN_FRAMES = 30  # after which a silent source holds no posture


class Athlete:
    """The fighter goes the way that the mirrored player leans, as in our own game."""

    def __init__(self, table: ActionTable, profile: Profile, character: Character) -> None:
        self.profile = profile
        self.reading: Reading | None = None
        self.moved, self._assessor = Moved(), Assessor(profile)
        self.intent = Action.STAND
        self.striking: Motion | None = None  # the strike or jump that `intent` is for
        self._table, self._moves = table, character._moves
        self._reader = BodyReader(table.motions, profile.fit)
        self._unread: deque[Reading] = deque(maxlen=_KEPT_READINGS)
        self._news: deque[tuple[Recognition, Moved]] = deque(maxlen=_KEPT_READINGS)
        self._frame, self._felt_at, self._struck_at = -1, 0, 0
        self._held: Set[Motion] = frozenset()
        self._thrown_from: Set[Motion] = frozenset()

    @property
    def measurement(self) -> Measurement:
        """Of this round so far."""
        return measurement_of(self.moved, max(self._frame, 0) / FRAMES_PER_SECOND)

    def sense(self, sample: Sample) -> Reading:
        """On the source's thread."""
        self.reading = reading = self._reader.read(sample)
        self._unread.append(reading)
        return reading

    def catch_up(self, frame: FrameData) -> None:
        """Once a frame, for whichever client has it first, so that both know of the same motions."""
        now, fighter = frame.current_frame_number, frame.character_data[0]
        if now == self._frame or fighter is None:
            return
        if self._frame < 0:  # Only what moves during the round counts.
            self._unread.clear()
        self._frame = now
        while self._unread:
            self._feel(self._unread.popleft())
        if now - self._felt_at > _UNSEEN_FRAMES:
            self._held = frozenset()
        if now - self._struck_at > BUFFER_FRAMES:
            self.striking = None
        self._wish(faces_right=fighter.front, energy=fighter.energy)

    def news(self) -> Iterator[tuple[Recognition, Moved]]:
        """For the opponent: what was recognised since it last asked, with the movement by that time."""
        while self._news:
            yield self._news.popleft()

    def end_round(self) -> tuple[Moved, Tally]:
        ended = self.moved, self._assessor.tally
        self.moved, self._assessor = Moved(), Assessor(self.profile)
        self._frame, self._felt_at, self.striking = -1, 0, None
        self._news.clear()
        return ended

    def _feel(self, reading: Reading) -> None:
        self.moved = self.moved.plus(reading.moved)
        self._assessor.feel(reading)
        self._news.append((reading.motions, self.moved))
        for motion in reading.motions.begun:
            if motion not in POSTURES:
                self.striking, self._struck_at = motion, self._frame
                self._thrown_from = (
                    self._held | reading.motions.held
                )  # A strike ends the lean that it is from.
        self._held, self._felt_at = reading.motions.held, self._frame

    def _wish(self, *, faces_right: bool, energy: int) -> None:
        def faced(motion: Motion) -> Motion:
            return motion if faces_right else _TURNED_ROUND.get(motion, motion)

        struck = self.striking and self._table.for_motion(
            faced(self.striking), {*map(faced, self._thrown_from)}
        )
        affordable = [action for action in struck or [] if energy + self._moves[action].start_energy >= 0]
        self.intent = affordable[0] if affordable else self._table.for_posture({*map(faced, self._held)})
        if not affordable:
            self.striking = None
