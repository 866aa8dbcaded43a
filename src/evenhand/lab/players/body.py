"""A simulated body: it turns a move's name into motions, with their momentum taken from a table."""

from functools import cache

from evenhand.body import MOTIONS, POSTURES, Motion, reversed_direction
from evenhand.body.recognition import Recognition
from evenhand.engine import fighters_of
from evenhand.health import REST, MotionTable, Moved, momentum_of
from evenhand.play.fight import Round


class SimulatedBody:
    """The body in one round. A posture lasts while it is repeated, and counts as one motion."""

    def __init__(self, game_round: Round, motion_table: MotionTable) -> None:
        self._round = game_round
        self._motion_table = motion_table
        self._held: frozenset[Motion] = frozenset()
        self._latest = Recognition()

    def make(self, move: str) -> None:
        motions, postures = _parse(move)
        begun = tuple(motion for motion in motions if motion not in self._held)
        self._held = postures
        if not fighters_of(self._round.fight)[0].front:
            # A step is to or from the opponent, while a round expects a lean to the screen's right or left.
            postures = reversed_direction(postures)
        if begun or postures != self._latest.held:
            self._latest = Recognition(begun, postures)
            moved = momentum_of("+".join(motion.name for motion in begun), self._motion_table)
            self._round.update(self._latest, Moved(moved, moved))


@cache
def _parse(move: str) -> tuple[tuple[Motion, ...], frozenset[Motion]]:
    """The move's motions, and the postures among them."""
    motions = () if move == REST else tuple(MOTIONS[name] for name in move.split("+"))
    return motions, frozenset(motions).intersection(POSTURES)
