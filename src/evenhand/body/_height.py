"""Recognising crouches and jumps from how high the body is. Distances are in trunk lengths."""

from evenhand.body._measures import Measures
from evenhand.body._signals import Latch, Recent

_LONGEST_FLIGHT = 1.0  # seconds. Whoever stays up longer has stood up or come closer.
_LONGEST_BLIND_CROUCH = 6.0  # With no legs to look at, whoever stays down longer has sat down.


class HeightDetector:
    def __init__(self) -> None:
        self._standing = Recent(3, spacing=0.05)  # the shoulders' height when upright
        self._shoulders, self._feet = Recent(0.45), Recent(0.45)
        self._crouch = Latch(on_after=0.15, off_after=0.05)
        self._took_off: float | None = None
        self._upright_at = 0.0

    @property
    def crouching(self) -> bool:
        return self._crouch.on

    @property
    def airborne(self) -> bool:
        return self._took_off is not None

    def update(self, body: Measures) -> bool:
        """Returns whether a jump begins."""
        if not self._standing.values:
            self._stand(body)
        height = (body.shoulder_y - self._standing.quantile(0.6)) / body.trunk
        self._shoulders.add(body.t, body.shoulder_y)
        if body.legs:
            self._feet.add(body.t, min(leg.end_y for leg in body.legs.values()))
        elif self._feet.values:
            self._feet = Recent(0.45)

        if self._took_off is not None:
            overdue = body.t - self._took_off > _LONGEST_FLIGHT
            if height < 0.1 or overdue:
                self._took_off = None
                self._feet = Recent(0.45)
            if overdue:
                self._stand(body, afresh=True)
            return False
        if self._takes_off(body, height):
            self._took_off = body.t
            self._crouch.on = False
            return True
        self._follow_crouch(body, height)
        return False

    def _takes_off(self, body: Measures, height: float) -> bool:
        rising = self._shoulders.speed(0.09) / body.trunk > 1.0
        if not body.legs:
            return rising and height > 0.24
        return rising and height > 0.2 and self._feet.rise() / body.trunk > 0.15

    def _follow_crouch(self, body: Measures, height: float) -> None:
        if body.legs:
            hips_up = -min(leg.end_height for leg in body.legs.values())  # in leg lengths: 1 when upright
            low = hips_up < 0.62 or (hips_up < 0.8 and height < -0.45)
            still_low = hips_up < 0.7 or (hips_up < 0.87 and height < -0.3)
        else:
            low, still_low = height < -0.5, height < -0.3
            if body.t - self._upright_at > _LONGEST_BLIND_CROUCH:
                self._stand(body, afresh=True)
        if not self._crouch.update(body.t, low, still_low) and not still_low:
            self._stand(body)

    def _stand(self, body: Measures, *, afresh: bool = False) -> None:
        self._standing.add(body.t, body.shoulder_y)
        self._upright_at = body.t
        if afresh:
            self._standing.restart()
