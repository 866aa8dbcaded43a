"""From one of FightingICE's frames to our fight. The frame has everything but the keys' histories."""

import operator
from collections.abc import Sequence
from typing import Any

from evenhand.engine import KEY_HISTORY, NO_ACTION, Character, Fight, arrays_of, moves_of
from evenhand.fightingice.pyftg_imports import AttackData, CharacterData, FrameData

# An attack's fields in pyftg's message, and the columns of the row that made it.
ATTACK_COLUMNS = {
    **{f"setting_hit_area.{edge}": f"reach.{edge}" for edge in ("left", "right", "top", "bottom")},
    "setting_speed_x": "shot_x",
    "setting_speed_y": "shot_y",
    "start_up": "startup",
    "active": "active",
    "hit_damage": "damage",
    "guard_damage": "chip",
    "start_add_energy": "start_energy",
    "hit_add_energy": "hit_energy",
    "guard_add_energy": "block_energy",
    "give_energy": "victim_energy",
    "impact_x": "knock_x",
    "impact_y": "knock_y",
    "give_guard_recov": "block_stun",
    "attack_type": "kind",
    "down_prop": "knockdown",
}
_MESSAGE_VALUES = operator.attrgetter(*ATTACK_COLUMNS)
_ROW_VALUES = operator.attrgetter(*ATTACK_COLUMNS.values())
_EDGES = operator.attrgetter("left", "right", "top", "bottom")


class FrameConverter:
    def __init__(self, characters: Sequence[Character]) -> None:
        self.mismatch: str | None = None  # the latest thing in a frame that the character files do not have
        self._characters = characters
        self._rows = [
            {_ROW_VALUES(move): row for row, move in reversed(list(enumerate(moves_of(character))))}
            for character in characters
        ]

    def rebuild(self, frame: FrameData, start: Fight) -> Fight:
        """`start` gives the rules, the HP limit and the round's length."""
        fight = start.copy()
        arrays_of(fight).make_room(len(frame.projectile_data))
        state: Any = arrays_of(fight).state
        state["frame"], state["shot_count"] = frame.current_frame_number + 1, len(frame.projectile_data)
        for player, fighter in enumerate(frame.character_data):
            arrays_of(fight).fighter_records[player] = self._fighter(player, fighter)
        for index, shot in enumerate(frame.projectile_data):
            owner = int(not shot.player_number)
            arrays_of(fight).shots[index] = self._attack(owner, shot), owner, shot.speed_x, shot.speed_y
        return fight

    def _fighter(self, player: int, data: CharacterData) -> tuple[object, ...]:
        """In the order of `Fighter`'s fields. pyftg's x and y are the body's centre, and are not used."""
        character, action = self._characters[player], data.action.to_int()
        body = moves_of(character)[action].body
        x = data.left - (body.left if data.front else data.graphic_size_x - body.right)
        y = data.top - body.top
        size = data.right - data.left, data.bottom - data.top
        if size != (body.right - body.left, body.bottom - body.top):
            self.mismatch = f"{character.name}'s body in {data.action.name} has another size"
        held = data.attack_data
        return (
            *(data.hp, data.energy, x, y, data.speed_x, data.speed_y, data.state.to_int(), action),
            *(data.front, data.control, data.remaining_frame),
            *(data.hit_count, data.last_hit_frame, data.hit_confirm),
            (NO_ACTION, 0, (0, 0, 0, 0)) if held.empty_flag else self._attack(player, held),
            (data.left - x, data.right - x, data.top - y, data.bottom - y),
            (0,) * KEY_HISTORY,
        )

    def _attack(self, owner: int, data: AttackData) -> tuple[int, int, tuple[int, ...]]:
        """An attack does not name its row, but rows with the same columns do the same."""
        columns, character = _MESSAGE_VALUES(data), self._characters[owner]
        row = self._rows[owner].get(columns)
        if row is None:
            self.mismatch = f"{character.name} has an attack of {data.hit_damage} damage that is in no row"
            matches = [sum(map(operator.eq, columns, _ROW_VALUES(move))) for move in moves_of(character)]
            row = matches.index(max(matches))
        return row, data.current_frame, _EDGES(data.current_hit_area)
