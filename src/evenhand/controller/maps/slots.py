"""The blanks in a condition or an event: what each may hold, and how it reads in a sentence."""

import difflib
import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from evenhand.body import ALL_MOTIONS, SIDES, Joint, Motion, X, Y, Z, title
from evenhand.common import plain, to_number
from evenhand.controller.maps.keys import KEYS, find_key
from evenhand.controller.maps.posture_names import POSTURE_WORDS

BASE, DISTANCE = "base", "from"
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    ">": operator.gt,
    "<": operator.lt,
    ">=": operator.ge,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
}
REVERSED = {">": "<", "<": ">", ">=": "<=", "<=": ">=", "=": "=", "!=": "!="}
# The axis, and the sign along it.
DIRECTIONS = {
    "above": (Y, 1),
    "below": (Y, -1),
    "right of": (X, 1),
    "left of": (X, -1),
    "ahead of": (Z, -1),
    "behind": (Z, 1),
}
LARGEST_NUMBER = 1_000_000


def suggestion(given: str, known: Iterable[str]) -> str:
    by_plain = {plain(name): name for name in known}
    close = difflib.get_close_matches(plain(given), by_plain, 1)
    return f" Did you mean {by_plain[close[0]]!r}?" if close else ""


@dataclass(frozen=True)
class Slot:
    """Free text, unless it has choices or limits."""

    noun: str
    pattern: str = r"\S+"
    choices: Mapping[str, str] = field(default_factory=dict)  # the words for each spelling
    aliases: Mapping[str, str] = field(default_factory=dict)
    limits: tuple[float, float] | None = None
    whole: bool = False
    unit: str = ""

    def read(self, text: str) -> str | float:
        if self.limits:
            return self._number(text, *self.limits)
        if not self.choices or text in self.choices:
            return text
        spellings = {name: name for name in self.choices} | dict(self.aliases)
        if found := {plain(alias) or alias: name for alias, name in spellings.items()}.get(
            plain(text) or text
        ):
            return found
        listed = f" Use one of: {', '.join(self.choices)}." if len(self.choices) < 10 else ""
        raise ValueError(f"there is no {self.noun} {text!r}.{listed or suggestion(text, self.choices)}")

    def words(self, value: str | float) -> str:
        return self.choices.get(value, value) if isinstance(value, str) else spelt(value)

    def _number(self, text: str, low: float, high: float) -> float:
        number = to_number(text.lower().removesuffix(self.unit))
        if not low <= number <= high or (self.whole and not number.is_integer()):
            kind = "a whole number" if self.whole else "a number"
            raise ValueError(f"{self.noun} must be {kind} from {spelt(low)} to {spelt(high)}, not {text!r}.")
        return number + 0  # without the sign of −0


class _KeySlot(Slot):
    def read(self, text: str) -> str:
        """A key keeps the MAP's own spelling."""
        if not find_key(text):
            raise ValueError(f"there is no key {text!r}.{suggestion(text, KEYS)}")
        return text


def spelt(value: str | float) -> str:
    return value if isinstance(value, str) else f"{value:.12g}"


def _amount(noun: str, low: float, high: float, unit: str = "") -> Slot:
    return Slot(noun, rf"\S+(?: {unit})?" if unit else r"\S+", limits=(low, high), whole=not unit, unit=unit)


def _joint_words() -> dict[str, str]:
    words = {joint.name.lower(): f"the {' '.join(joint.name.lower().split('_')[::-1])}" for joint in Joint}
    return words | {"hip_center": "the hips", "shoulder_center": "the neck"}


def _joint_aliases() -> dict[str, str]:
    """UKI's HandR, and right_hand."""
    pairs = [joint.name.lower().split("_") for joint in Joint if "_" in joint.name]
    return {alias: f"{part}_{side}" for part, side in pairs for alias in (part + side[0], side + part)}


def _motion_words() -> dict[str, str]:
    either = {motion.kind: Motion(motion.kind) for motion in ALL_MOTIONS.values()}
    words = {
        name: f"throw a {title(motion)}" if motion.is_strike else title(motion)
        for name, motion in (ALL_MOTIONS | either).items()
    }
    return words | {
        "uppercut": "throw an uppercut",
        "step_forward": "lean to the right",
        "step_back": "lean to the left",
        "dash_forward": "lean far to the right",
        "dash_back": "lean far to the left",
        "jump_forward": "jump to the right",
        "jump_back": "jump to the left",
        **{f"{limb}_{side}": f"strike with the {side} {limb}" for limb in ("arm", "leg") for side in SIDES},
    }


_JOINTS, _ALIASES = _joint_words(), _joint_aliases()
_HINGES = {name: words for name, words in _JOINTS.items() if name.startswith(("elbow", "knee"))}
_BUTTONS = {name: f"the {name[5:].lower()} mouse button" for name, key in KEYS.items() if key.is_button}
_KEY = _KeySlot("key", choices={name: name for name in KEYS} | _BUTTONS)
_COMPARED = ("more than", "less than", "at least", "at most", "exactly", "anything but")

# By the name of the field that fills the blank.
SLOTS = {
    "joint": Slot("joint", choices=_JOINTS, aliases=_ALIASES),
    "start": Slot("joint", choices=_JOINTS, aliases=_ALIASES),
    "other": Slot("joint", choices=_JOINTS | {BASE: "its place in the base posture"}, aliases=_ALIASES),
    "hinge": Slot(
        "elbow or knee", choices=_HINGES, aliases={a: name for a, name in _ALIASES.items() if name in _HINGES}
    ),
    "comparison": Slot("comparison", "[<>=!]+", dict(zip(COMPARISONS, _COMPARED, strict=True)), {"==": "="}),
    "direction": Slot("direction", r"\S+(?: of)?", {name: name for name in (*DIRECTIONS, DISTANCE)}),
    "motion": Slot("recognised motion", choices=_motion_words()),
    "posture": Slot("posture", choices=POSTURE_WORDS),
    "key": _KEY,
    "other_key": _KEY,
    "metres": _amount("metres", -10, 10, "m"),
    "degrees": _amount("degrees", -360, 360, "°"),
    "seconds": _amount("seconds", 0, 600, "s"),
    "number": _amount("a variable's value", -LARGEST_NUMBER, LARGEST_NUMBER),
    "x": _amount("pixels", -30_000, 30_000),
    "y": _amount("pixels", -30_000, 30_000),
    "motion_name": Slot("motion", ".+"),
    "event_name": Slot("event", ".+"),
    "variable": Slot("variable", ".+?"),
    "text": Slot("text", ".*"),
}
