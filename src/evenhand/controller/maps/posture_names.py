"""UKI's atomic postures, by name. A family's postures exclude each other, and its 0 is none of the others."""

from evenhand.body import SIDE_WORDS
from evenhand.common import tr

# By UKI's name of the family, and its value: our name, and the words.
FAMILIES: dict[str, dict[int, tuple[str, str]]] = {
    "jump": {
        1: ("risen", tr("the body is up, as in a jump")),
        -1: ("lowered", tr("the body is low, as in a crouch")),
        0: ("level", tr("the body is neither up nor low")),
    },
    "lean": {
        1: ("leaning_forward", tr("the trunk leans forward")),
        -1: ("leaning_back", tr("the trunk leans back")),
        0: ("upright", tr("the trunk is upright")),
    },
    "step": {
        1: ("right_foot_ahead", tr("the right foot is ahead")),
        -1: ("right_foot_back", tr("the right foot is back")),
        0: ("feet_level", tr("neither foot is ahead")),
    },
    "spin": {
        1: ("spun_right", tr("the body has just spun to the right")),
        -1: ("spun_left", tr("the body has just spun to the left")),
        0: ("not_spun", tr("the body has not just spun")),
    },
    "handLR_close": {
        1: ("hands_close", tr("the hands are close")),
        0: ("hands_apart", tr("the hands are apart")),
    },
    "footLR_close": {
        1: ("feet_close", tr("the feet are close")),
        0: ("feet_apart", tr("the feet are apart")),
    },
}
for side, word in SIDE_WORDS.items():
    letter = side[0].upper()
    FAMILIES |= {
        f"hand{letter}_X": {
            1: (f"{side}_hand_out", tr("the {side} hand is out to the side", side=word)),
            -1: (f"{side}_hand_across", tr("the {side} hand is across the body", side=word)),
            0: (f"{side}_hand_in", tr("the {side} hand is neither out nor across", side=word)),
        },
        f"hand{letter}_Y": {
            1: (f"{side}_hand_up", tr("the {side} hand is up", side=word)),
            -1: (f"{side}_hand_down", tr("the {side} hand is down", side=word)),
            0: (f"{side}_hand_midway", tr("the {side} hand is neither up nor down", side=word)),
        },
        f"hand{letter}_Z": {
            1: (f"{side}_hand_ahead", tr("the {side} hand is out in front", side=word)),
            -1: (f"{side}_hand_behind", tr("the {side} hand is behind the body", side=word)),
            0: (f"{side}_hand_near", tr("the {side} hand is neither in front nor behind", side=word)),
        },
        f"leg{letter}": {
            1: (f"{side}_knee_up", tr("the {side} knee is up", side=word)),
            2: (f"{side}_leg_kicking", tr("the {side} leg is up and out", side=word)),
            0: (f"{side}_leg_down", tr("the {side} leg is down", side=word)),
        },
    }

POSTURE_WORDS = dict(posture for family in FAMILIES.values() for posture in family.values())
FAMILY_OF = {name: family for family, postures in FAMILIES.items() for name, _ in postures.values()}
