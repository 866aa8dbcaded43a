"""Matching the player's strikes with the coach's calls."""

from collections.abc import Iterable

from evenhand.body import MOTIONS, Motion
from evenhand.play.fight.pad_work import Call, PadPlan, Verdict

# A strike is recognised before the limb is fully out, and it is the full extension that should meet the
# beat. These are the frames still to go, less what the camera and the screen delay: docs/figures.md.
FRAMES_TO_EXTENSION = {"arm": 3, "leg": 8}
_ON_BEAT = 0.3  # beats, either way
_NEAR = 2  # windows. A strike that is further than this from any call for its kind of limb is ignored.
_FORGIVEN_EVERY = 4  # calls. The recogniser sometimes sees a strike where there was none.


class PadJudge:
    """A strike that no call asked for is a stray. One now and then is forgiven, but flailing is not."""

    def __init__(self, plan: PadPlan) -> None:
        self.window = round(plan.demands.window_beats * plan.beat_frames)  # frames, either way
        self.open: list[Call] = []  # in the order of their beats
        self._on_beat = _ON_BEAT * plan.beat_frames
        self._judged: list[Call] = []
        self._forgives_from = 0  # a count of judged calls
        self._other_side_tried: Call | None = None

    def last_frame(self, call: Call) -> int:
        """On which a strike for the call can still be recognised."""
        return call.frame + self.window - FRAMES_TO_EXTENSION[_limb(call)]

    def judge(self, frame: int, strikes: Iterable[Motion]) -> tuple[list[Call], bool]:
        """Returns the calls that end on this frame, and whether there was a stray that is not forgiven."""
        before, strayed = len(self._judged), False
        for strike in strikes:
            lands = frame + FRAMES_TO_EXTENSION[strike.limb or ""]
            if not self._hits(frame, strike, lands):
                strayed |= self._strays(frame, strike, lands)
        while self.open and frame >= self.last_frame(self.open[0]):
            self._miss_first(frame)
        return self._judged[before:], strayed

    def withdraw(self, frame: int) -> list[Call]:
        withdrawn, self.open = [call._replace(closed=frame) for call in self.open], []
        return withdrawn

    def _hits(self, frame: int, strike: Motion, lands: int) -> bool:
        due = _within(self.open, strike, lands, self.window)
        call = next((call for call in due if MOTIONS[call.motion].side == strike.side), None)
        if call:
            offset = lands - call.frame
            off_beat = Verdict.LATE if offset > 0 else Verdict.EARLY
            self._close(call, frame, Verdict.ON_BEAT if abs(offset) <= self._on_beat else off_beat, offset)
        return call is not None

    def _strays(self, frame: int, strike: Motion, lands: int) -> bool:
        """Returns whether the strike ends the run without being any call's verdict."""
        if not _within([*self._judged[-1:], *self.open], strike, lands, _NEAR * self.window):
            return False
        forgiven = len(self._judged) >= self._forgives_from
        self._forgives_from = len(self._judged) + _FORGIVEN_EVERY
        due = next(iter(_within(self.open, strike, lands, self.window)), None)
        if due and forgiven:
            self._other_side_tried = due
        elif due:
            self._close(due, frame, Verdict.OTHER_SIDE)
        return not (due or forgiven)

    def _close(self, call: Call, frame: int, verdict: Verdict, offset: int | None = None) -> None:
        """Any call before it has been passed over."""
        while self.open[0] != call:
            self._miss_first(frame)
        self._judged.append(self.open.pop(0)._replace(offset=offset, verdict=verdict, closed=frame))

    def _miss_first(self, frame: int) -> None:
        call = self.open[0]
        self._close(call, frame, Verdict.OTHER_SIDE if call == self._other_side_tried else Verdict.MISSED)


def _limb(call: Call) -> str:
    return MOTIONS[call.motion].limb or ""


def _within(calls: list[Call], strike: Motion, lands: int, frames: int) -> list[Call]:
    """The calls for the strike's kind of limb, on either side, whose beats are that near."""
    return [call for call in calls if _limb(call) == strike.limb and abs(lands - call.frame) <= frames]
