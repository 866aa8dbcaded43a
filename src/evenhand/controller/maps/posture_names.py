"""UKI's atomic postures, by name. A family's postures exclude each other, and its 0 is none of the others."""

from evenhand.body import SIDES

# By UKI's name of the family, and its value: our name, and the words.
FAMILIES: dict[str, dict[int, tuple[str, str]]] = {
    "jump": {
        1: ("risen", "the body is up, as in a jump"),
        -1: ("lowered", "the body is low, as in a crouch"),
        0: ("level", "the body is neither up nor low"),
    },
    "lean": {
        1: ("leaning_forward", "the trunk leans forward"),
        -1: ("leaning_back", "the trunk leans back"),
        0: ("upright", "the trunk is upright"),
    },
    "step": {
        1: ("right_foot_ahead", "the right foot is ahead"),
        -1: ("right_foot_back", "the right foot is back"),
        0: ("feet_level", "neither foot is ahead"),
    },
    "spin": {
        1: ("spun_right", "the body has just spun to the right"),
        -1: ("spun_left", "the body has just spun to the left"),
        0: ("not_spun", "the body has not just spun"),
    },
    "handLR_close": {1: ("hands_close", "the hands are close"), 0: ("hands_apart", "the hands are apart")},
    "footLR_close": {1: ("feet_close", "the feet are close"), 0: ("feet_apart", "the feet are apart")},
}
for side in SIDES:
    hand, letter = f"the {side} hand is", side[0].upper()
    FAMILIES |= {
        f"hand{letter}_X": {
            1: (f"{side}_hand_out", f"{hand} out to the side"),
            -1: (f"{side}_hand_across", f"{hand} across the body"),
            0: (f"{side}_hand_in", f"{hand} neither out nor across"),
        },
        f"hand{letter}_Y": {
            1: (f"{side}_hand_up", f"{hand} up"),
            -1: (f"{side}_hand_down", f"{hand} down"),
            0: (f"{side}_hand_midway", f"{hand} neither up nor down"),
        },
        f"hand{letter}_Z": {
            1: (f"{side}_hand_ahead", f"{hand} out in front"),
            -1: (f"{side}_hand_behind", f"{hand} behind the body"),
            0: (f"{side}_hand_near", f"{hand} neither in front nor behind"),
        },
        f"leg{letter}": {
            1: (f"{side}_knee_up", f"the {side} knee is up"),
            2: (f"{side}_leg_kicking", f"the {side} leg is up and out"),
            0: (f"{side}_leg_down", f"the {side} leg is down"),
        },
    }

POSTURE_WORDS = dict(posture for family in FAMILIES.values() for posture in family.values())
FAMILY_OF = {name: family for family, postures in FAMILIES.items() for name, _ in postures.values()}
