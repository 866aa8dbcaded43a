"""One fighter: where its boxes lie, and how it enters an action."""

import numpy as np

from evenhand.engine.compilation import inlined
from evenhand.engine.constants import FLOOR, NO_ACTION
from evenhand.engine.record_layout import Box, CharacterTable, Fighter, MoveRow

Edges = tuple[int, int, int, int]  # left, right, top, bottom


@inlined
def half(number: int) -> int:
    """Rounds toward zero, as every division in FightingICE does."""
    return (number + (number < 0)) >> 1


@inlined
def forward(fighter: Fighter, speed: int) -> int:
    return speed if fighter.front else -speed


@inlined
def move_of(table: CharacterTable, action: int) -> MoveRow:
    return table.moves[np.uint32(action)]  # An unsigned index spares the check for a negative one.


@inlined
def _facing_edges(box: Box, fighter: Fighter, table: CharacterTable) -> Edges:
    """The table's boxes are for a fighter who faces right. This mirrors one if the fighter faces left."""
    if fighter.front:
        return box.left, box.right, box.top, box.bottom
    return table.width - box.right, table.width - box.left, box.top, box.bottom


@inlined
def update_shape(fighter: Fighter, table: CharacterTable) -> None:
    """Recompute the body's box. Call it after every change of action or facing."""
    shape = fighter.shape
    edges = _facing_edges(move_of(table, fighter.action).body, fighter, table)
    shape.left, shape.right, shape.top, shape.bottom = edges


@inlined
def body_box(fighter: Fighter) -> Edges:
    shape = fighter.shape
    return fighter.x + shape.left, fighter.x + shape.right, fighter.y + shape.top, fighter.y + shape.bottom


@inlined
def centre(fighter: Fighter) -> int:
    left, right, _, _ = body_box(fighter)
    return half(left + right)


@inlined
def grounded(fighter: Fighter) -> bool:
    return fighter.y + fighter.shape.bottom >= FLOOR


@inlined
def overlap(one: Edges, other: Edges) -> bool:
    return one[0] <= other[1] and other[0] <= one[1] and one[2] <= other[3] and other[2] <= one[3]


@inlined
def place_attack(fighter: Fighter, table: CharacterTable) -> None:
    left, right, top, bottom = _facing_edges(move_of(table, fighter.attack.row).reach, fighter, table)
    box = fighter.attack.box
    box.left, box.right = fighter.x + left, fighter.x + right
    box.top, box.bottom = fighter.y + top, fighter.y + bottom


@inlined
def switch_action(fighter: Fighter, table: CharacterTable, action: int) -> None:
    """Enter an action, and keep any attack. The current action renews its speeds, but does not restart."""
    move = move_of(table, action)
    if action != fighter.action:
        fighter.remaining = move.length
        fighter.hit_confirm = 0
        fighter.energy += move.start_energy
        fighter.action = action
        update_shape(fighter, table)
    fighter.stance = move.stance
    fighter.control = move.free
    if move.move_x != 0:
        fighter.vx = forward(fighter, move.move_x)
    fighter.vy += move.move_y


@inlined
def enter(fighter: Fighter, table: CharacterTable, action: int) -> None:
    if action != fighter.action:
        fighter.attack.row = NO_ACTION
    switch_action(fighter, table, action)


@inlined
def may_enter(fighter: Fighter, table: CharacterTable, action: int) -> bool:
    """Whether the fighter can pay for the action, and either has control or may cancel into it."""
    wanted = move_of(table, action)
    if fighter.energy + wanted.start_energy < 0:
        return False
    if fighter.control:
        return True
    current = move_of(table, fighter.action)
    return (
        fighter.hit_confirm != 0
        and current.length - fighter.remaining >= current.cancel_from
        and current.cancel_level >= wanted.level
    )
