"""A body without a camera: it makes the moves that it is given, and moves as a table says."""

from functools import cache

from evenhand.body._motions import MOTIONS, POSTURES, STEP_BACK, STEP_FORWARD, Motion
from evenhand.body.recognition import Recognition
from evenhand.health._momentum import Moved
from evenhand.health._motion_table import REST, MotionTable, momentum_of
from evenhand.match._round import Round

_OTHER_WAY = {STEP_FORWARD: STEP_BACK, STEP_BACK: STEP_FORWARD}


class SimulatedBody:
    """For one round. A posture lasts while it is repeated, and counts once."""

    def __init__(self, playing: Round, momenta: MotionTable) -> None:
        self._round = playing
        self._momenta = momenta
        self._held: frozenset[Motion] = frozenset()
        self._told = Recognition()

    def make(self, move: str) -> None:
        motions, postures = _parse(move)
        begun = tuple(motion for motion in motions if motion not in self._held)
        self._held = postures
        if not self._round.fight._glance()[0].front:
            # A step is to or from the opponent, while a round expects a lean to the screen's right or left.
            postures = frozenset(_OTHER_WAY.get(posture, posture) for posture in postures)
        if begun or postures != self._told.held:
            self._told = Recognition(begun, postures)
            moved = momentum_of("+".join(motion.name for motion in begun), self._momenta)
            self._round.feel(self._told, Moved(moved, moved))


@cache
def _parse(move: str) -> tuple[tuple[Motion, ...], frozenset[Motion]]:
    """The move's motions, and the postures among them."""
    motions = () if move == REST else tuple(MOTIONS[name] for name in move.split("+"))
    return motions, frozenset(motions).intersection(POSTURES)
