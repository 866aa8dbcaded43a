"""Assessing a body as it moves, for one round or one recording."""

import math

from evenhand.body._continuity import LOST_SECONDS
from evenhand.body._motions import ALL_MOTIONS, title
from evenhand.health._energy import USUAL_KG, Effort
from evenhand.health._profile import Profile
from evenhand.health._reading import Reading, hidden_limbs
from evenhand.health._repetition import LONG_RUN, Runs, Sizes, is_exercise
from evenhand.health._stance import ANGLED
from evenhand.health._strain import POSTURES, PostureWatch, bearing_of
from evenhand.health._tally import Tally, add_to


class Assessor:
    def __init__(self, profile: Profile) -> None:
        self.tally = Tally(weight_assumed=profile.weight_kg is None)
        self.effort = Effort()
        self._profile = profile
        self._t = -math.inf
        self._runs, self._sizes = Runs(), Sizes()
        self._watches = {name: PostureWatch(posture) for name, posture in POSTURES.items()}

    def feel(self, reading: Reading) -> None:
        """Time with nobody in view counts for nothing, and neither does a pause between calls."""
        skeleton, body, tally = reading.sample.skeleton, reading.motions.body, self.tally
        if skeleton is None or body is None:
            return
        elapsed, self._t = body.t - self._t if body.t - self._t <= LOST_SECONDS else 0, body.t
        tally.seconds += elapsed
        tally.legs_seconds += elapsed * bool(body.legs)
        tally.angled_seconds += elapsed * (abs(reading.turn) > ANGLED)
        tally.crowded_seconds += elapsed * (reading.sample.people > 1)
        for limb in hidden_limbs(reading):
            add_to(tally.hidden_seconds, limb, elapsed)
        self._count_motions(reading)
        self._count_energy(reading, elapsed)
        bearing = bearing_of(skeleton, reading.motions, body, seated=self._profile.fit.seated)
        for name, watch in self._watches.items():
            held, repeated = watch.update(body.t, elapsed, bearing)
            add_to(tally.held_seconds, name, held)
            add_to(tally.repeated, name, repeated)

    @property
    def advice(self) -> str | None:
        """What to change right now."""
        if (run := self._runs.at(self._t)).length >= LONG_RUN:
            return f"{title(ALL_MOTIONS[run.motion]).capitalize()} {run.length} times in a row. Mix it up."
        return next((POSTURES[name].advice for name, watch in self._watches.items() if watch.warns), None)

    def _count_motions(self, reading: Reading) -> None:
        tally, begun = self.tally, reading.motions.begun
        for motion in filter(is_exercise, begun):
            add_to(tally.motions, motion.name, 1)
            self._runs.add(self._t, motion)
            tally.longest_run = max(tally.longest_run, self._runs.at(self._t))
        strikes = [motion for motion in begun if motion.is_strike]
        for strike, metres in self._sizes.update(self._t, reading.moved.filtered, strikes):
            tally.sizes.setdefault(strike, []).append(round(metres, 2))

    def _count_energy(self, reading: Reading, elapsed: float) -> None:
        strikes = sum(motion.is_strike for motion in reading.motions.begun)
        self.effort.update(elapsed, reading.moved.filtered, strikes, by_camera=bool(reading.sample.estimate))
        met = self.effort.met
        self.tally.met_seconds += met * elapsed
        self.tally.kcal += met * (self._profile.weight_kg or USUAL_KG) * elapsed / 3600
        add_to(self.tally.intensity_seconds, self.effort.intensity, elapsed)
