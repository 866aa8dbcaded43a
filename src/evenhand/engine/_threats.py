"""Questions about attacks that have not landed yet."""

from evenhand.engine._fight import Fight
from evenhand.engine._names import NO_ACTION, Action

_HORIZON = 120  # frames


def is_attacking(fight: Fight, player: int) -> bool:
    """Whether an attack of `player` (0 or 1) is on its way: winding up, out, or flying."""
    me = fight._glance()[player]
    move = fight._characters[player]._moves[me.action]
    pending = move.kind and not me.hit_confirm and move.length - me.remaining <= move.startup + move.active
    return bool(pending) or any(owner == player for _, owner, _, _ in fight._live_shots().tolist())


def would_reach(fight: Fight, player: int, action: Action) -> bool:
    """Whether the attack, begun now, would meet a fighter who stays put. It is tried out on a copy."""
    trial = fight.copy()
    trial._state["shot_count"] = 0
    trial._fighters["attack"]["row"] = NO_ACTION
    me, other = trial._fighters[player], trial._fighters[1 - player]
    # From NEUTRAL, an attack that is already under way starts afresh.
    me["action"], me["control"], me["last_hit"] = Action.NEUTRAL, 1, -1
    other["vx"], other["vy"], other["remaining"] = 0, 0, 100_000
    move = fight._characters[player]._moves[action]
    inputs = (int(action), NO_ACTION) if player == 0 else (NO_ACTION, int(action))
    trial._advance(inputs, (False, False), min(max(move.startup + move.active + 2, 1), _HORIZON))
    return trial._glance()[player].last_hit >= 0
