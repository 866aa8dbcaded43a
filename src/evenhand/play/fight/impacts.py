"""The hits and blocks of a frame, for effects and sound."""

from collections.abc import Iterator
from typing import NamedTuple

from evenhand.engine import NO_ACTION, Fight, arrays_of, fighters_of, is_in_block


class Impact(NamedTuple):
    frame: int
    target: int  # 0 for the player
    damage: int
    blocked: bool
    y: int  # on the stage


def impacts_between(before: Fight, after: Fight) -> Iterator[Impact]:
    """`after` is one frame later than `before`."""
    was, now = fighters_of(before), fighters_of(after)
    for attacker, target in ((0, 1), (1, 0)):
        if now[attacker].last_hit == was[attacker].last_hit:
            continue
        damage = was[target].hp - now[target].hp
        blocked = is_in_block(now[target].action)
        if damage or blocked:
            yield Impact(before.frame, target, damage, blocked, _height(before, attacker))


def _height(fight: Fight, attacker: int) -> int:
    """Of the attack that the fighter holds, or else of its oldest projectile."""
    attack = arrays_of(fight).fighter_records["attack"][attacker]
    if attack["row"] == NO_ACTION:
        shots = arrays_of(fight).live_shots
        attack = shots[shots["owner"] == attacker]["attack"][0]
    return int(attack["box"]["top"] + attack["box"]["bottom"]) // 2
