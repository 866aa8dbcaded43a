"""The puppet's shadow-boxing.

The recordings hold few punches, hardly any in quick succession, none of the full set's arm strikes, nobody
seated, and little of what a player does between strikes. The puppet supplies these.
"""

import numpy as np

from training.motion import puppet_arms as arms
from training.motion import puppet_legs as legs
from training.motion import puppet_specials as specials
from training.motion.clips import Clip
from training.motion.puppet import Acts, Puppet

_SEATED_SHARE = 0.12
# How often each act comes.
_ANYWHERE: Acts = {
    arms.punches: 7,
    arms.rest_arms: 2.5,
    arms.fidget: 2,
    arms.raise_arms: 1.5,
    arms.swing_joined_hands: 1,
    arms.wave: 1,
    legs.sway: 1.5,
    specials.uppercut: 1.5,
    specials.swing: 1.5,
    specials.knifehand: 1.5,
    specials.fireball: 1.5,
    specials.two_handed_punch: 1.5,
}
_STANDING: Acts = {
    legs.kick: 4,
    legs.knee_strike: 2.5,
    legs.lift_leg: 2,
    legs.take_stance: 1,
    legs.squat: 1.5,
    legs.lunge: 1.5,
}
_SEATED: Acts = {legs.seated_strike: 10, legs.sit: 1.5}


def shadow_box(rng: np.random.Generator, seconds: float) -> Clip:
    puppet, seated = Puppet(rng), rng.random() < _SEATED_SHARE
    arms.rest_arms(puppet)
    (legs.sit if seated else legs.take_stance)(puppet)
    puppet.t = puppet.still_at
    return puppet.perform(_ANYWHERE | (_SEATED if seated else _STANDING), seconds)
