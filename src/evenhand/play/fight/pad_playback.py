"""Pad work as its viewer needs it, and replaying a recorded round of it."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from evenhand.play.fight.combinations import COMBINATIONS, Combination
from evenhand.play.fight.pad_work import Call, PadWork

_RECENT_VERDICTS = 3


class TrackedPads:
    """Live play and a replay both change it through `advance` alone, so they show the same."""

    def __init__(self, beat_frames: int) -> None:
        self.beat_frames = beat_frames
        self.frame = 0
        self.combination: Combination | None = None
        self.announced_at = 0  # the frame on which that was
        self.coming: list[Call] = []
        self.judged: deque[Call] = deque(maxlen=_RECENT_VERDICTS)
        self.strayed_at: int | None = None  # the frame on which a stray strike last ended a run
        self.run = self.best_run = 0

    def advance(self, closed: Sequence[Call], announced: Sequence[Call], *, strayed: bool) -> None:
        """Pass a frame. Calls close in the order in which they were announced."""
        self.frame += 1
        del self.coming[: len(closed)]
        for call in closed:
            if call.verdict:
                self.judged.append(call)
                self.run = self.run + 1 if call.is_hit else 0
                self.best_run = max(self.best_run, self.run)
            else:
                self.combination = None
        if strayed:
            self.run, self.strayed_at = 0, self.frame
        if announced:
            self.coming += announced
            self.combination, self.announced_at = COMBINATIONS.get(announced[0].combination), self.frame


def pads_played_back(work: PadWork) -> Iterator[TrackedPads]:
    """The same object is yielded again after each frame."""
    closed, announced = defaultdict(list), defaultdict(list)
    for call in sorted(work.calls + work.withdrawn, key=lambda call: call.frame):
        closed[call.closed].append(call)
        announced[call.announced].append(call)
    tracked, strays = TrackedPads(work.beat_frames), set(work.strays)
    for frame in range(1, work.frames + 1):
        tracked.advance(closed.get(frame, ()), announced.get(frame, ()), strayed=frame in strays)
        yield tracked
