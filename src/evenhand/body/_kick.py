"""Recognising the kicks of one leg. Distances are in leg lengths."""

from evenhand.body._measures import Limb, Measures
from evenhand.body._motions import OTHER_SIDE
from evenhand.body._signals import Latch, Recent

_WINDOW = 0.8  # seconds in which the foot must come up


class KickDetector:
    def __init__(self, side: str) -> None:
        self._side = side
        self._lift = Recent(_WINDOW)
        self._out = Latch(on_after=0, off_after=0.1)

    def update(self, body: Measures) -> bool:
        if not body.legs:
            self._lift = Recent(_WINDOW)
            return False
        leg, other = body.legs[self._side], body.legs[OTHER_SIDE[self._side]]
        # Perspective shows the far foot higher, so the foot must also be seen to rise.
        lift = (leg.end_y - other.end_y) / body.leg_length
        self._lift.add(body.t, lift)
        stands_on_other = other.end_height < -0.72
        kicks = stands_on_other and self._lift.rise() > 0.14 and lift > 0.14 and self._swung(body, leg, lift)
        was_out = self._out.on
        return self._out.update(body.t, kicks, lasts=lift > 0.12) and not was_out

    @staticmethod
    def _swung(body: Measures, leg: Limb, lift: float) -> bool:
        """A raised knee lets the shin hang, and a heel flicked back leaves the knee down. Neither is a kick."""
        shin_drop = leg.middle_height - leg.end_height
        swung_out = leg.reach > 0.55 and leg.extension > 0.8 and leg.forward > -0.3 and shin_drop > -0.1
        if body.has_depth:
            return swung_out
        at_the_lens = lift > 0.22 and shin_drop < 0.28 and leg.middle_height > -0.36
        return (swung_out and lift > 0.2) or at_the_lens
