"""Whether a fighter is attacking, and whether an attack would reach."""

from evenhand.engine.character import moves_of
from evenhand.engine.constants import NO_ACTION, Action
from evenhand.engine.fight import Fight, arrays_of, fighters_of

_HORIZON = 120  # frames


def is_attacking(fight: Fight, player: int) -> bool:
    """Whether `player` (0 or 1) has an attack that is starting up, active, or flying as a projectile."""
    me = fighters_of(fight)[player]
    move = moves_of(fight.characters[player])[me.action]
    pending = move.kind and not me.hit_confirm and move.length - me.remaining <= move.startup + move.active
    return bool(pending) or any(owner == player for _, owner, _, _ in arrays_of(fight).live_shots.tolist())


def would_reach(fight: Fight, player: int, action: Action) -> bool:
    """Whether the attack, begun now, would meet a fighter who stays put. It is tried out on a copy."""
    trial = arrays_of(fight).copy()
    trial.state["shot_count"] = 0
    trial.fighter_records["attack"]["row"] = NO_ACTION
    me, other = trial.fighter_records[player], trial.fighter_records[1 - player]
    # From NEUTRAL, an attack that is already under way starts afresh.
    me["action"], me["control"], me["last_hit"] = Action.NEUTRAL, 1, -1
    other["vx"], other["vy"], other["remaining"] = 0, 0, 100_000
    move = moves_of(fight.characters[player])[action]
    inputs = (int(action), NO_ACTION) if player == 0 else (NO_ACTION, int(action))
    trial.advance(inputs, (False, False), min(max(move.startup + move.active + 2, 1), _HORIZON))
    return trial.fighters[player].last_hit >= 0
