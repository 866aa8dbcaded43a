"""What both environments tell an agent after a step, beside its observation."""

from typing import Any

from evenhand.engine import Fight, fighters_of

Info = dict[str, Any]


def hp_lead(fight: Fight) -> int:
    """Player 1's. Its change over a step is that player's reward."""
    own, other = fight.hp
    return own - other


def ending(fight: Fight) -> tuple[bool, bool]:
    """Terminated, by a knock-out, and truncated, by the clock."""
    knocked_out = 0 in fight.hp
    return knocked_out, fight.over and not knocked_out


def standing(fight: Fight, player: int) -> Info:
    """Of the player (0 or 1)."""
    return {
        "hp": fight.hp[player],
        "opponent_hp": fight.hp[1 - player],
        "can_act": bool(fighters_of(fight)[player].control),
    }
