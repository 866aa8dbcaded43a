"""An opponent's place in a round: what it may see, when it is asked, and what becomes of its answer."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import TypeVar

from evenhand._errors import InputError
from evenhand.body._motions import Motion
from evenhand.engine._fight import Fight
from evenhand.engine._glance import Glance, gap
from evenhand.engine._names import NO_ACTION, Action
from evenhand.health._balance import Segments
from evenhand.health._momentum import Moved
from evenhand.opponents._history import Counts
from evenhand.opponents._opponent import OPPONENT, Opponent
from evenhand.opponents._plugin import blaming
from evenhand.opponents._sensei._sensei import Sensei

DELAY_FRAMES = 15  # FightingICE shows an AI the fight this late.
HOLD_FRAMES = 12  # A walk or guard lasts only while it is asked for, and one frame of it would do nothing.
_ARRIVED_GAP = 40  # A walk that was held beyond this would shove the player across the stage.
_WALKS = (Action.FORWARD_WALK, Action.DASH)

_Result = TypeVar("_Result")


class Seat:
    """With a `thinker`, decisions are made on it and arrive some frames later. Without, they come at once."""

    def __init__(self, opponent: Opponent, thinker: Executor | None) -> None:
        self._opponent = opponent
        self._thinker = thinker
        self._past: deque[Fight] = deque(maxlen=DELAY_FRAMES)
        self._thought: Future[Action] | None = None
        self._action = Action.STAND
        self._begun = False
        self._frames_left = 0
        self._earlier_momentum = opponent.session_momentum
        self._earlier_uncertainty = opponent._session_uncertainty
        opponent.momentum = opponent._uncertainty = Segments()
        self._ready = self._start(opponent.begin_round)

    def tell(self, moved: Moved, motions: tuple[Motion, ...]) -> None:
        """The player's movement in this round so far, and the motions that have just been detected."""
        opponent = self._opponent
        opponent.momentum, opponent._uncertainty = moved.filtered, moved.uncertainty
        opponent.session_momentum = self._earlier_momentum.plus(moved.filtered)
        opponent._session_uncertainty = self._earlier_uncertainty.plus(moved.uncertainty)
        for motion in motions:
            self._call(partial(opponent.notice, motion))

    def request(self, fight: Fight, intent: int = NO_ACTION) -> int:
        """The opponent's input for the coming frame. It keeps `fight`, and never waits for a thinker.

        `intent` is the action that the player's motion asks for, which a published opponent is not shown.
        """
        self._past.append(fight)
        me = fight._glance()[OPPONENT]
        if not me.control:
            self._frames_left = 0
        wanted = not self._frames_left and not self._thought and len(self._past) == DELAY_FRAMES
        if wanted and (me.control or may_cancel(fight, me)):
            self._thought = self._start(partial(self._think, self._past[0].copy()))
        if self._thought and self._thought.done():
            self._ready.result()  # If the round's beginning failed, that is the failure to report.
            self._action, self._frames_left, self._thought = self._thought.result(), HOLD_FRAMES, None
            self._begun = False
        if not self._frames_left:
            return NO_ACTION
        self._frames_left -= 1
        return Action.STAND if shoves(self._action, fight) else self._action

    def granted(self) -> Action | None:
        """The request took effect. Returns its action if that begins now, and not if it is being held."""
        already, self._begun = self._begun, True
        return None if already else self._action

    def leave(self, counteractions: Counts) -> None:
        """The round has been played to its end."""
        self._opponent._briefing.history.add(counteractions)

    def _start(self, work: Callable[[], _Result]) -> Future[_Result]:
        if self._thinker:
            return self._thinker.submit(self._call, work)
        done: Future[_Result] = Future()
        done.set_result(self._call(work))
        return done

    def _call(self, work: Callable[[], _Result]) -> _Result:
        with blaming(type(self._opponent)):
            return work()

    def _think(self, delayed: Fight) -> Action:
        """As MctsAi does, first play the delayed fight forward to the present, with no new input."""
        delayed._advance((NO_ACTION, NO_ACTION), (False, False), DELAY_FRAMES - 1)
        return self._decide(delayed)

    def _decide(self, fight: Fight) -> Action:
        name = self._opponent.decide(fight)
        if name not in Action.__members__:
            raise InputError(f"decide gave {repr(name)[:40]}. Return one of {', '.join(Action.__members__)}.")
        return Action[name]


class RingsideSeat(Seat):
    """Sensei's. It sees the fight as it is, and answers within the frame, on the fight's own thread."""

    def __init__(self, sensei: Sensei) -> None:
        super().__init__(sensei, thinker=None)
        self._sensei = sensei

    def request(self, fight: Fight, intent: int = NO_ACTION) -> int:
        action = self._sensei._respond(fight, intent)
        if action == NO_ACTION:
            self._begun = False
        elif action != self._action:
            self._action, self._begun = Action(action), False
        return action


def seat_of(opponent: Opponent, thinker: Executor | None) -> Seat:
    return RingsideSeat(opponent) if isinstance(opponent, Sensei) else Seat(opponent, thinker)


def may_cancel(fight: Fight, me: Glance, player: int = OPPONENT) -> bool:
    return bool(me.hit_confirm) and fight._characters[player]._moves[me.action].cancel_level >= 0


def shoves(action: Action, fight: Fight) -> bool:
    return action in _WALKS and gap(*fight._glance()) < _ARRIVED_GAP
