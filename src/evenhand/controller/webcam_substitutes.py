"""A webcam gives no depth. This replaces conditions that need it by recognised motions, or warns of them."""

from evenhand.body import ALL_MOTIONS, MOTIONS, SIDES, MotionSet, Z
from evenhand.common import tr
from evenhand.controller.maps import (
    BASE,
    DIRECTIONS,
    DISTANCE,
    FAMILY_OF,
    REVERSED,
    Azimuth,
    Bend,
    Clause,
    ExpandedMap,
    Named,
    NotPosture,
    NotRecognised,
    Place,
    Posture,
    Recognised,
    Tilt,
)

# The recogniser's motion for an atomic posture.
POSTURE_MOTIONS = {
    "risen": "jump",
    "lowered": "crouch",
    "leaning_forward": "dash_forward",
    "leaning_back": "dash_back",
    "right_foot_ahead": "step_forward",
    "right_foot_back": "step_back",
    **{f"{side}_hand_ahead": f"arm_{side}" for side in SIDES},
    **{f"{side}_knee_up": f"knee_{side}" for side in SIDES},
    **{f"{side}_leg_kicking": f"kick_{side}" for side in SIDES},
}
_DEPTH_POSTURES = ("spun_right", "spun_left", "left_hand_behind", "right_hand_behind")
_UPPER, _LOWER = ("head", "shoulder"), ("spine", "hip")
# Metres ahead of the trunk, under which a limb may as well be at rest.
_ARM_OUT, _LEG_OUT, _STEP = 0.2, 0.1, 0.15
_FULL_SET_ONLY = {
    name
    for motion in ALL_MOTIONS.values()
    if motion.name not in MOTIONS
    for name in (motion.name, motion.kind)
}


def on_webcam(clause: Clause) -> Clause:
    """The clause that is tested in its place, or itself."""
    if isinstance(clause, Posture | NotPosture) and clause.posture in POSTURE_MOTIONS:
        return (Recognised if isinstance(clause, Posture) else NotRecognised)(POSTURE_MOTIONS[clause.posture])
    if not (isinstance(clause, Place) and _in_depth(clause)) or clause.comparison in ("=", "!="):
        return clause
    front, back, comparison, metres = clause.joint, clause.other, clause.comparison, clause.metres
    if clause.direction == "behind":
        front, back = back, front
    if metres < 0:
        front, back, comparison, metres = back, front, REVERSED[comparison], -metres
    motion = _motion_ahead(front, back, metres)
    return (Recognised if ">" in comparison else NotRecognised)(motion) if motion else clause


def _in_depth(place: Place) -> bool:
    return place.direction != DISTANCE and DIRECTIONS[place.direction][0] == Z


def _motion_ahead(front: str, back: str, metres: float) -> str | None:
    """The motion that puts one joint so far ahead of another."""
    (part, _, side), (behind, _, other_side) = front.partition("_"), back.partition("_")
    from_trunk = behind in (*_UPPER, *_LOWER, BASE)
    if part in ("hand", "wrist") and from_trunk and metres >= _ARM_OUT:
        return f"arm_{side}"
    if part in ("foot", "ankle") and behind in ("foot", "ankle") and side != other_side and metres >= _STEP:
        return "step_forward" if side == "right" else "step_back"
    if part in ("foot", "ankle") and (from_trunk or back == f"knee_{side}") and metres >= _LEG_OUT:
        return f"kick_{side}"
    if part == "knee" and from_trunk and metres >= _LEG_OUT:
        return f"leg_{side}"
    if part in _UPPER and behind in _LOWER:
        return "dash_forward"
    return "dash_back" if part in _LOWER and behind in _UPPER else None


def motions_needed(expanded: ExpandedMap, *, has_depth: bool) -> MotionSet:
    """The basic set, which errs less, unless the MAP asks for more."""
    for _, conditions in expanded.condition_lists():
        tested = conditions if has_depth else map(on_webcam, conditions)
        names = {clause.motion for clause in tested if isinstance(clause, Recognised)}
        if names & _FULL_SET_ONLY or names >= {"arm_left", "arm_right"}:
            return "full"
    return "basic"


def webcam_notes(expanded: ExpandedMap) -> dict[str, bool]:
    """Notes on running this MAP without depth. Those on unreliable conditions map to True, and come first."""
    rules: dict[tuple[str, bool], dict[str, None]] = {}
    for name, conditions in expanded.condition_lists():
        for clause in conditions:
            if note := _note(expanded, clause):
                rules.setdefault((note, on_webcam(clause) == clause), {})[name] = None
    notes: dict[str, bool] = {}
    for note, unreliable in sorted(rules, key=lambda key: not key[1]):
        names = ", ".join(filter(None, rules[note, unreliable]))
        notes[(tr("{note} ({rules}).") if names else tr("{note}.")).format(note=note, rules=names)] = (
            unreliable
        )
    return notes


def _note(expanded: ExpandedMap, clause: Clause) -> str | None:
    words = clause.words
    if (tested := on_webcam(clause)) != clause:
        return tr("On a webcam, “{condition}” means that {other}", condition=words, other=tested.words)
    if _needs_depth(clause):
        return tr("Unreliable on a webcam, which sees no depth: {condition}", condition=words)
    if _is_foreshortened(clause):
        return tr("Unreliable on a webcam unless it happens across the picture: {condition}", condition=words)
    if isinstance(clause, Named) and expanded.map.taught[clause.motion_name].depth:
        return tr(
            "Unreliable on a webcam, since it was taught with a depth sensor: {condition}", condition=words
        )
    return None


def _needs_depth(clause: Clause) -> bool:
    if isinstance(clause, Posture | NotPosture):
        return clause.posture in _DEPTH_POSTURES
    return isinstance(clause, Azimuth) or (isinstance(clause, Place) and _in_depth(clause))


def _is_foreshortened(clause: Clause) -> bool:
    if isinstance(clause, Posture | NotPosture):
        return FAMILY_OF[clause.posture].endswith("_close")
    return isinstance(clause, Bend | Tilt) or (isinstance(clause, Place) and clause.direction == DISTANCE)
