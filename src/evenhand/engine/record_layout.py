"""The layout of a character's table and of a fight's state. Every field is an int32; flags are 0 or 1."""

from typing import Annotated

from evenhand.engine.compilation import record_type
from evenhand.engine.constants import KEY_HISTORY, Action


class Box:
    left: int
    right: int
    top: int
    bottom: int


class MoveRow:
    """One row of Motion.csv, in the order of its columns. docs/programmers/fighters.md describes each."""

    length: int
    move_x: int
    move_y: int
    body: Box
    stance: int
    reach: Box
    shot_x: int
    shot_y: int
    startup: int
    active: int
    damage: int
    chip: int
    start_energy: int
    hit_energy: int
    block_energy: int
    victim_energy: int
    knock_x: int
    knock_y: int
    block_stun: int
    kind: int
    knockdown: int
    cancel_from: int
    cancel_level: int
    level: int
    free: int
    lands: int


class CharacterTable:
    """All the numbers of one character."""

    width: int  # of the sprite, from whose top left corner boxes are measured
    pivot: int
    p1_offset: int
    p2_offset: int
    moves: Annotated[list[MoveRow], len(Action)]


class Setup:
    """What stays the same throughout a fight."""

    tables: Annotated[list[CharacterTable], 2]
    rules_7_1: int


class Attack:
    row: int  # the move that made it, or NO_ACTION
    age: int
    box: Box  # on the stage


class Shot:
    """A projectile."""

    attack: Attack
    owner: int  # 0 or 1
    vx: int
    vy: int


class Fighter:
    hp: int
    energy: int
    x: int  # of the sprite's top left corner
    y: int
    vx: int
    vy: int
    stance: int
    action: int
    front: int  # faces right
    control: int
    remaining: int
    hit_count: int
    last_hit: int
    hit_confirm: int
    attack: Attack
    shape: Box  # the body, from (x, y). It follows from action and facing, and is kept for speed.
    keys: Annotated[list[int], KEY_HISTORY]  # newest first


class State:
    """The head of a fight's state array. Its projectiles follow, oldest first."""

    frame: int  # the number of the next frame
    shot_count: int
    fighters: Annotated[list[Fighter], 2]


MOVE = record_type(MoveRow)
TABLE = record_type(CharacterTable)
SETUP = record_type(Setup)
SHOT = record_type(Shot)
STATE = record_type(State)
