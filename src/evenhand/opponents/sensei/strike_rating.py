"""Whether a strike deserves to land, and how much any move evens the body."""

from evenhand.body import MOTIONS, Motion
from evenhand.health import CLEAR_LEAD, LONG_RUN, Segments, balance
from evenhand.player import Profile

_SESSION_SHARE = 0.3  # of what earlier rounds lack, which counts while this round is level
_SHARPNESS = 2
_SHORT_RUN = 3
_SPARED_GAIN = -10
_SLIGHT, _MARKED = 0.08, 0.22  # imbalances
_ONE_MINUTE = Segments(30, 30, 30, 30)  # Without this, Bal would leap with a round's first moves.


class StrikeRater:
    def __init__(self, profile: Profile) -> None:
        self._aim = profile.aim
        self._spared = {name for name, motion in MOTIONS.items() if not profile.allows(motion)}
        self._earlier = 0.0, 0.0

    def begin_round(self, session: Segments) -> None:
        self._earlier = _leads(self._aim.weighed(session))

    def worth(self, strike: Motion, moves: Segments, momentum: Segments, run: int) -> float:
        """From 1 for a strike that should land to −1 for one that should fail.

        It `moves` this much, after the round's `momentum`, and is the `run`th in a row.
        """
        if self._aim.rests(strike):
            return -1
        worth = self._evening(moves, momentum)
        tolerated = LONG_RUN - 1 if worth > 0.5 else _SHORT_RUN
        return -1 if run > tolerated else worth

    def gain(self, move: str, moves: Segments, momentum: Segments) -> float:
        """The change in Bal, times the momentum that it is spread over: metres."""
        if self._spared.intersection(move.split("+")):
            return _SPARED_GAIN
        before = self._aim.weighed(momentum.plus(_ONE_MINUTE))
        after = before.plus(self._aim.weighed(moves))
        return (balance(*after) - balance(*before)) * (max(before[:2]) + max(before[2:]))

    def keenness(self, momentum: Segments) -> float:
        """An even move's gain is in proportion to the imbalance. This lifts it where that is slight."""
        imbalance = 1 - balance(*self._aim.weighed(momentum.plus(_ONE_MINUTE)))
        return max(_MARKED / max(imbalance, _SLIGHT), 1)

    def _evening(self, moves: Segments, momentum: Segments) -> float:
        """The share of its one-sided movement that closes Bal's gaps, less the share that opens them."""
        closed, shifts = 0.0, _leads(self._aim.weighed(moves))
        for lead, earlier, shift in zip(
            _leads(self._aim.weighed(momentum)), self._earlier, shifts, strict=True
        ):
            if abs(lead) <= CLEAR_LEAD:
                lead += min(max(_SESSION_SHARE * earlier, -CLEAR_LEAD), CLEAR_LEAD)
            closed += abs(lead - shift / 2) - abs(lead + shift / 2)
        return min(max(_SHARPNESS * closed / max(sum(map(abs, shifts)), 1), -1), 1)


def _leads(momentum: Segments) -> tuple[float, float]:
    """Of the right arm, and of the right leg."""
    return momentum.right_arm - momentum.left_arm, momentum.right_leg - momentum.left_leg
