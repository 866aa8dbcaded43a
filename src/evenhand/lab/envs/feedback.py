"""The reward, the end flags and the info that both environments return."""

from typing import Any

from evenhand.engine import Fight, fighters_of

Info = dict[str, Any]


def hp_lead(fight: Fight) -> int:
    """Player 1's HP minus player 2's. Its change over a step is player 1's reward."""
    own, other = fight.hp
    return own - other


def end_flags(fight: Fight) -> tuple[bool, bool]:
    """Gymnasium's two flags: terminated by a knock-out, and truncated by the clock."""
    knocked_out = 0 in fight.hp
    return knocked_out, fight.over and not knocked_out


def player_info(fight: Fight, player: int) -> Info:
    """The info of one player, 0 or 1."""
    return {
        "hp": fight.hp[player],
        "opponent_hp": fight.hp[1 - player],
        "can_act": bool(fighters_of(fight)[player].control),
    }
