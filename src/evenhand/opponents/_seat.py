"""An opponent's place in a round: what it may see, when it is asked, and what becomes of its answer."""

from collections import deque
from concurrent.futures import Executor, Future

from evenhand.engine._fight import Fight
from evenhand.engine._names import NO_ACTION, Action
from evenhand.opponents._opponent import OPPONENT, Opponent

DELAY_FRAMES = 15  # FightingICE shows an AI the fight this late.
HOLD_FRAMES = 12  # A walk or guard lasts only while it is asked for, and one frame of it would do nothing.
_ARRIVED_GAP = 40  # A walk that was held beyond this would shove the player across the stage.


class Seat:
    """With a `thinker`, decisions are made on it and arrive some frames later. Without, they come at once."""

    def __init__(self, opponent: Opponent, thinker: Executor | None) -> None:
        self._opponent = opponent
        self._thinker = thinker
        self._past: deque[Fight] = deque(maxlen=DELAY_FRAMES)
        self._thought: Future[Action] | None = None
        self._action = Action.STAND
        self._frames_left = 0
        opponent.begin_round()

    def request(self, fight: Fight) -> int:
        """The opponent's input for the coming frame. Never waits for a thinker."""
        self._past.append(fight.copy())
        me = fight._fighters[OPPONENT]
        if not me["control"]:
            self._frames_left = 0
        may_act = me["control"] or (me["hit_confirm"] and _can_be_cancelled(fight))
        if may_act and not self._frames_left and not self._thought and len(self._past) == DELAY_FRAMES:
            self._thought = self._ask(self._past[0].copy())
        if self._thought and self._thought.done():
            self._action, self._frames_left, self._thought = self._thought.result(), HOLD_FRAMES, None
        if not self._frames_left:
            return NO_ACTION
        self._frames_left -= 1
        arrived = self._action in (Action.FORWARD_WALK, Action.DASH) and _gap(fight) < _ARRIVED_GAP
        return Action.STAND if arrived else self._action

    def _ask(self, delayed: Fight) -> Future[Action]:
        if self._thinker:
            return self._thinker.submit(self._think, delayed)
        answer: Future[Action] = Future()
        answer.set_result(self._think(delayed))
        return answer

    def _think(self, delayed: Fight) -> Action:
        """As MctsAi does, first play the delayed fight forward to the present, with no new input."""
        for _ in range(DELAY_FRAMES - 1):
            delayed._advance((NO_ACTION, NO_ACTION), (False, False))
        return self._opponent.decide(delayed)


def _gap(fight: Fight) -> int:
    """The room between the two bodies."""
    x, shape = fight._fighters["x"], fight._fighters["shape"]
    return int((x + shape["left"]).max() - (x + shape["right"]).min())


def _can_be_cancelled(fight: Fight) -> bool:
    action = fight._fighters["action"][OPPONENT]
    return bool(fight._setup["tables"]["moves"]["cancel_level"][0, OPPONENT, action] >= 0)
