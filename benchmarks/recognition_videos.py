"""What the videos in ../shared/video show. The times are model-labelled peaks, in seconds."""

from dataclasses import dataclass
from typing import NamedTuple

from recognition_score import MOVES

from evenhand.body._motions import Event


class Listing(NamedTuple):
    kind: str
    peaks: dict[str | None, tuple[float, ...]]  # by side
    early: float = 0.45  # seconds before and after the peak in which an event counts
    late: float = 0.15
    until: float = float("inf")  # One more, unlisted, begins as the video ends.


VIDEOS = {
    "punches_side": Listing(
        "punch",
        {
            "left": (0.71, 2.63, 4.30, 4.92, 5.42, 6.01, 6.51, 7.05, 7.59, 8.13),
            "right": (1.79, 3.38, 4.59, 5.17, 5.76, 6.26, 6.80, 7.34, 7.88),
        },
        until=8.28,
    ),
    "jab_head_on": Listing("punch", {"left": (2.5,)}, late=0.5),  # listed by its start, and held
    "jabs_diagonal": Listing("punch", {"left": (1.20, 3.30, 4.94, 6.57, 8.21)}),
    "side_leg_raises": Listing("kick", {"left": (0.71, 3.84, 6.63), "right": (2.46, 5.26, 8.01)}, until=8.9),
    "jump_knee_tucks": Listing("jump", {None: (1.33, 3.29, 5.46, 7.72, 10.26, 12.39)}),
    # A crouch fires on the way down, long before the lowest point of a slow squat.
    "squats_5fps": Listing("crouch", {None: (2.0, 6.6, 11.6)}, early=1.5, late=0.5),
    "lunge_knee_raises": Listing("", {}),
    "two_hand_chops": Listing("", {}),
}


@dataclass(frozen=True)
class Match:
    listed: int
    leads: list[float]  # seconds before its peak, for each that was found with the right side
    extra: list[Event]  # other moves and steps


def match(listing: Listing, events: list[Event]) -> Match:
    unused = [e for e in events if e.t < listing.until and (e.motion in MOVES or e.motion.startswith("step"))]
    leads = []
    for side, peaks in listing.peaks.items():
        for peak in peaks:
            for event in unused:
                if (event.motion, event.side) == (listing.kind, side) and (
                    -listing.late <= peak - event.t <= listing.early
                ):
                    unused.remove(event)
                    leads.append(peak - event.t)
                    break
    return Match(sum(map(len, listing.peaks.values())), leads, unused)
