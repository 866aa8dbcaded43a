"""One fighter: where its boxes lie, and how it enters an action."""

from evenhand.engine._compiled import inlined
from evenhand.engine._names import FLOOR, NO_ACTION
from evenhand.engine._records import Box, Fighter, Table

Edges = tuple[int, int, int, int]  # left, right, top, bottom


@inlined
def half(number: int) -> int:
    """Rounds toward zero, as every division in FightingICE does."""
    return (number + (number < 0)) >> 1


@inlined
def forward(fighter: Fighter, speed: int) -> int:
    return speed if fighter.front else -speed


@inlined
def placed(box: Box, fighter: Fighter, table: Table) -> Edges:
    """Where a box of the fighter's table lies on the stage."""
    left = box.left if fighter.front else table.width - box.right
    right = box.right if fighter.front else table.width - box.left
    return fighter.x + left, fighter.x + right, fighter.y + box.top, fighter.y + box.bottom


@inlined
def body(fighter: Fighter, table: Table) -> Edges:
    return placed(table.moves[fighter.action].body, fighter, table)


@inlined
def centre(fighter: Fighter, table: Table) -> int:
    left, right, _, _ = body(fighter, table)
    return half(left + right)


@inlined
def grounded(fighter: Fighter, table: Table) -> bool:
    return fighter.y + table.moves[fighter.action].body.bottom >= FLOOR


@inlined
def touch(one: Edges, other: Edges) -> bool:
    return one[0] <= other[1] and other[0] <= one[1] and one[2] <= other[3] and other[2] <= one[3]


@inlined
def place_attack(fighter: Fighter, table: Table) -> None:
    box = fighter.attack.box
    box.left, box.right, box.top, box.bottom = placed(table.moves[fighter.attack.row].reach, fighter, table)


@inlined
def enter_keeping_attack(fighter: Fighter, table: Table, action: int) -> None:
    """Entering the current action again renews its speeds, but does not restart it."""
    move = table.moves[action]
    if action != fighter.action:
        fighter.remaining = move.length
        fighter.hit_confirm = 0
        fighter.energy += move.start_energy
    fighter.action = action
    fighter.stance = move.stance
    fighter.control = move.free
    if move.move_x != 0:
        fighter.vx = forward(fighter, move.move_x)
    fighter.vy += move.move_y


@inlined
def enter(fighter: Fighter, table: Table, action: int) -> None:
    if action != fighter.action:
        fighter.attack.row = NO_ACTION
    enter_keeping_attack(fighter, table, action)


@inlined
def allowed(fighter: Fighter, table: Table, action: int) -> bool:
    """Whether the fighter can pay for the action, and either has control or may cancel into it."""
    wanted = table.moves[action]
    if fighter.energy + wanted.start_energy < 0:
        return False
    if fighter.control:
        return True
    current = table.moves[fighter.action]
    return (
        fighter.hit_confirm != 0
        and current.length - fighter.remaining >= current.cancel_from
        and current.cancel_level >= wanted.level
    )
