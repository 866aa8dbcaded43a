"""A fight as FightingICE puts it on the wire."""

import operator
from typing import Any

from pyftg.protoc.message_pb2 import GrpcAttackData, GrpcCharacterData, GrpcFrameData

from evenhand.engine import NO_ACTION, Fight, arrays_of, moves_of, numbers_of
from evenhand.fightingice.frame_conversion import ATTACK_COLUMNS

_EDGES = ("left", "right", "top", "bottom")
_COLUMNS = {field: operator.attrgetter(column) for field, column in ATTACK_COLUMNS.items()}
_RENAMED = {"vx": "speed_x", "vy": "speed_y", "remaining": "remaining_frame", "last_hit": "last_hit_frame"}
_KEPT = ("hp", "energy", "state", "action", "front", "control", "hit_count", "hit_confirm", *_EDGES)

EMPTY = GrpcFrameData(empty_flag=True, current_frame_number=-1, current_round=-1, front=[False, False])


def frame_of(fight: Fight, round_number: int) -> GrpcFrameData:
    snapshot = fight.snapshot()
    fighters = [_fighter(fight, player, snapshot) for player in (0, 1)]
    shots = [
        _attack(fight, owner, attack, speed_x=vx, speed_y=vy, is_projectile=True)
        for attack, owner, vx, vy in arrays_of(fight).live_shots.tolist()
    ]
    return GrpcFrameData(
        character_data=fighters,
        current_frame_number=fight.frame - 1,
        current_round=round_number,
        projectile_data=shots,
        front=[fighter.front for fighter in fighters],
    )


def _fighter(fight: Fight, player: int, snapshot: dict[str, Any]) -> GrpcCharacterData:
    state = {name: snapshot[f"p{player + 1}_{name}"] for name in (*_KEPT, *_RENAMED)}
    width, pivot, *_ = numbers_of(fight.characters[player])
    return GrpcCharacterData(
        player_number=player == 0,
        x=(state["left"] + state["right"]) // 2,
        y=(state["top"] + state["bottom"]) // 2,
        graphic_size_x=width,
        graphic_adjust_x=pivot,
        attack_data=_attack(fight, player, arrays_of(fight).fighter_records["attack"][player].item()),
        **{name: state[name] for name in _KEPT},
        **{field: state[name] for name, field in _RENAMED.items()},
    )


def _attack(fight: Fight, owner: int, attack: tuple[Any, ...], **more: int) -> GrpcAttackData:
    row, age, box = attack
    if row == NO_ACTION:
        return GrpcAttackData(empty_flag=True)
    columns = {field: column(moves_of(fight.characters[owner])[row]) for field, column in _COLUMNS.items()}
    return GrpcAttackData(
        setting_hit_area={edge: columns.pop(f"setting_hit_area.{edge}") for edge in _EDGES},
        current_hit_area=dict(zip(_EDGES, box, strict=True)),
        current_frame=age,
        player_number=owner == 0,
        **columns,
        **more,
    )
