"""The hits and blocks of a frame, for effects and sound."""

from collections.abc import Iterator
from typing import NamedTuple

from evenhand.engine._fight import Fight
from evenhand.engine._names import NO_ACTION, is_in_block


class Impact(NamedTuple):
    frame: int
    target: int  # 0 for the player
    damage: int
    blocked: bool
    y: int  # on the stage


def impacts_between(before: Fight, after: Fight) -> Iterator[Impact]:
    """`after` is one frame later than `before`."""
    was, now = before._glance(), after._glance()
    for attacker, target in ((0, 1), (1, 0)):
        if now[attacker].last_hit == was[attacker].last_hit:
            continue
        damage = was[target].hp - now[target].hp
        blocked = is_in_block(now[target].action)
        if damage or blocked:
            yield Impact(before.frame, target, damage, blocked, _height(before, attacker))


def _height(fight: Fight, attacker: int) -> int:
    """Of the attack that the fighter holds, or else of its oldest projectile."""
    attack = fight._fighters["attack"][attacker]
    if attack["row"] == NO_ACTION:
        shots = fight._live_shots()
        attack = shots[shots["owner"] == attacker]["attack"][0]
    return int(attack["box"]["top"] + attack["box"]["bottom"]) // 2
