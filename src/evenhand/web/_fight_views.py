"""A game in progress as the page needs it. static/protocol.js declares the same shapes."""

import math

from evenhand.body._fit import Fit
from evenhand.body._framing import framing_advice
from evenhand.body._motions import MOTION_SETS, title
from evenhand.engine._names import ENERGY_CAP, FLOOR, FRAMES_PER_SECOND, Action, Kind
from evenhand.engine._records import Box, Table
from evenhand.health._reading import Reading
from evenhand.match._bout import Bout
from evenhand.match._game import COUNTDOWN_FRAMES, Game
from evenhand.match._records import Settings, session_measurement
from evenhand.web._balance_view import balance_view
from evenhand.web._outbox import View


def game_view(player: str, opponent: str, settings: Settings, *, first_time: bool) -> View:
    """What stays the same throughout a game."""
    table = settings.character._table
    stand = table.moves[Action.STAND].body
    return {
        "player": player,
        "opponent": opponent,
        "control": settings.control,
        "rounds": settings.rounds,
        "hp": settings.hp,
        "energy": ENERGY_CAP,
        "height": int(stand.bottom - stand.top),
        "jumps": settings.profile.can_jump,
        "firstTime": first_time,
        "study": None,
        "motions": {name: title(motion) for name, motion in MOTION_SETS[settings.profile.motions].items()},
        "moves": {action.name: _move(table, action) for action in Action},
    }


def _middle(box: Box) -> float:
    return float(box.left + box.right) / 2


def _move(table: Table, action: Action) -> View:
    move = table.moves[action]
    return {
        "length": int(move.length),
        "startup": int(move.startup),
        "active": int(move.active),
        "kind": Kind(move.kind).name.lower(),
        "shoots": bool(move.shot_x + move.shot_y),
        # The far end of the attack: forward from the fighter's middle, and up from the feet.
        "reach": [
            float(move.reach.right - _middle(table.moves[Action.STAND].body)),
            float(move.body.bottom - (move.reach.top + move.reach.bottom) / 2),
        ],
    }


def frame_view(game: Game) -> View:
    playing, profile = game.round, game.settings.profile
    hint = playing.hint() if profile.hints else None
    measurement, finished = playing.measurement, game.records[: playing.number - 1]
    return {
        **bout_view(playing, game.settings),
        "phase": game.phase,
        "round": playing.number,
        "countdown": math.ceil((COUNTDOWN_FRAMES - game.phase_frames) / FRAMES_PER_SECOND),
        "hpDiffs": [record.hp_diff for record in game.records],
        **balance_view(measurement, profile.aim),
        "sessionBal": session_measurement(finished).plus(measurement).against(profile.aim).bal,
        "hint": hint.name if hint else None,
        "restLeft": game.pacer.rest_left,
        "capped": game.pacer.capped,
    }


def bout_view(bout: Bout, settings: Settings) -> View:
    fight = bout.fight
    return {
        "frame": fight.frame,
        "clock": math.ceil((settings.frames - fight.frame) / FRAMES_PER_SECOND),
        "fighters": [_fighter(bout, settings.character._table, index) for index in (0, 1)],
        "shots": [
            {"owner": owner, "x": (left + right) / 2, "y": FLOOR - (top + bottom) / 2, "size": bottom - top}
            for (_, _, (left, right, top, bottom)), owner, _, _ in fight._live_shots().tolist()
        ],
        "impacts": [impact._asdict() | {"y": FLOOR - impact.y} for impact in bout.impacts],
    }


def _fighter(bout: Bout, table: Table, index: int) -> View:
    fight = bout.fight
    fighter = fight._fighters[index]
    action = Action(fighter["action"])
    middle = _middle(table.moves[Action.STAND].body)
    return {
        "x": float(fighter["x"] + (middle if fighter["front"] else table.width - middle)),
        "y": max(int(FLOOR - fighter["y"] - fighter["shape"]["bottom"]), 0),
        "facing": 1 if fighter["front"] else -1,
        "action": action.name,
        "age": int(table.moves[action].length - fighter["remaining"]),
        "side": bout.sides[index],
        "hp": fight.hp[index],
        "energy": int(fighter["energy"]),
    }


def body_view(reading: Reading, made: dict[str, int], fit: Fit) -> View:
    """`made` counts each motion so far."""
    sample = reading.sample
    return {
        "joints": [] if sample.in_picture is None else sample.in_picture.round(4).tolist(),
        "seen": sample.skeleton.seen.tolist() if sample.skeleton else [],
        "mirrored": fit.mirrored,
        "advice": framing_advice(sample),
        "held": sorted(motion.name for motion in reading.motions.held),
        "made": dict(made),
        "signal": reading.motions.signal_progress,
    }
