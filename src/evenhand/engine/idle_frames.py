"""Skipping frames in which `step` would do nothing but count, which are many in a rollout."""

from evenhand.engine.compilation import inlined
from evenhand.engine.constants import FLOOR, NO_ACTION, Stance
from evenhand.engine.fighter import body, move_of, touch
from evenhand.engine.layout import CharacterTable, Fighter, Setup, State


@inlined
def skip_idle_frames(state: State, setup: Setup, most: int) -> int:
    """Pass up to `most` frames, whatever is asked for, and return how many.

    A `step` must follow. It ends any lapsed combo and caps the energy, and nothing can land before it has.
    """
    p1, p2 = state.fighters[0], state.fighters[1]
    if p1.control | p2.control | p1.vx | p2.vx | p1.vy | p2.vy | state.shot_count:
        return 0
    frames = min(_still_frames(p1, setup.tables[0]), _still_frames(p2, setup.tables[1]), most)
    if frames <= 0 or touch(body(p1), body(p2)):
        return 0
    p1.remaining -= frames
    p2.remaining -= frames
    state.frame += frames
    return frames


@inlined
def _still_frames(fighter: Fighter, table: CharacterTable) -> int:
    """Until the attack of a fighter with no speed and no control appears, or else until its action ends."""
    move = move_of(table, fighter.action)
    if fighter.attack.row != NO_ACTION or fighter.hit_confirm:
        return 0
    if move.lands or fighter.stance == Stance.AIR or fighter.y + fighter.shape.bottom != FLOOR:
        return 0
    strikes_at = move.length - move.startup
    return fighter.remaining - (strikes_at if 0 < strikes_at < fighter.remaining else 0) - 1
