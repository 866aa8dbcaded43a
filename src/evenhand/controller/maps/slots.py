"""The blanks in a condition or an event: what each may hold, and how it reads in a sentence."""

import difflib
import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import product

from evenhand.body import ALL_MOTIONS, LIMB_WORDS, SIDE_WORDS, SIDES, Joint, Motion, X, Y, Z, title
from evenhand.common import InputError, plain, to_number, tr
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
    return tr(" Did you mean {name!r}?", name=by_plain[close[0]]) if close else ""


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
        by_plain = {plain(alias) or alias: name for alias, name in spellings.items()}
        if found := by_plain.get(plain(text) or text):
            return found
        listed = tr(" Use one of: {choices}.", choices=", ".join(self.choices))
        raise self._unknown(text, listed if len(self.choices) < 10 else suggestion(text, self.choices))

    def words(self, value: str | float) -> str:
        return self.choices.get(value, value) if isinstance(value, str) else spelt(value)

    def _unknown(self, text: str, hint: str) -> InputError:
        return InputError(tr("there is no {noun} {text!r}.{hint}", noun=self.noun, text=text, hint=hint))

    def _number(self, text: str, low: float, high: float) -> float:
        number = to_number(text.lower().removesuffix(self.unit))
        if not low <= number <= high or (self.whole and not number.is_integer()):
            whole = tr("{noun} must be a whole number from {low} to {high}, not {text!r}.")
            message = (
                whole if self.whole else tr("{noun} must be a number from {low} to {high}, not {text!r}.")
            )
            raise InputError(message.format(noun=self.noun, low=spelt(low), high=spelt(high), text=text))
        return number + 0  # without the sign of −0


class _KeySlot(Slot):
    def read(self, text: str) -> str:
        """A key keeps the MAP's own spelling."""
        if not find_key(text):
            raise self._unknown(text, suggestion(text, KEYS))
        return text


def spelt(value: str | float) -> str:
    return value if isinstance(value, str) else f"{value:.12g}"


def _amount(noun: str, low: float, high: float, unit: str = "") -> Slot:
    return Slot(noun, rf"\S+(?: {unit})?" if unit else r"\S+", limits=(low, high), whole=not unit, unit=unit)


def _joint_words() -> dict[str, str]:
    trunk = {"hip_center": tr("the hips"), "spine": tr("the spine"), "shoulder_center": tr("the neck")}
    arm = tr("the {side} shoulder"), tr("the {side} elbow"), tr("the {side} wrist"), tr("the {side} hand")
    leg = tr("the {side} hip"), tr("the {side} knee"), tr("the {side} ankle"), tr("the {side} foot")
    words: dict[str, str] = {**trunk, "head": tr("the head")}
    for parts, side in product((arm, leg), SIDES):
        words |= {f"{part.split()[-1]}_{side}": part.format(side=SIDE_WORDS[side]) for part in parts}
    return words


def _joint_aliases() -> dict[str, str]:
    """UKI's HandR, and right_hand."""
    pairs = [joint.name.lower().split("_") for joint in Joint if "_" in joint.name]
    return {alias: f"{part}_{side}" for part, side in pairs for alias in (part + side[0], side + part)}


def _motion_words() -> dict[str, str]:
    either = {motion.kind: Motion(motion.kind) for motion in ALL_MOTIONS.values()}
    words = {
        name: tr("throw a {strike}", strike=title(motion)) if motion.is_strike else title(motion)
        for name, motion in (ALL_MOTIONS | either).items()
    }
    for limb, side in product(("arm", "leg"), SIDES):
        words[f"{limb}_{side}"] = tr("strike with the {limb}", limb=LIMB_WORDS[f"{side}_{limb}"])
    return words | {
        "uppercut": tr("throw an uppercut"),
        "fireball": tr("throw a fireball"),
        "step_forward": tr("lean to the right"),
        "step_back": tr("lean to the left"),
        "dash_forward": tr("lean far to the right"),
        "dash_back": tr("lean far to the left"),
        "jump_forward": tr("jump to the right"),
        "jump_back": tr("jump to the left"),
    }


_JOINTS, _ALIASES = _joint_words(), _joint_aliases()
_JOINT = Slot(tr("joint"), choices=_JOINTS, aliases=_ALIASES)
_HINGES = {name: words for name, words in _JOINTS.items() if name.startswith(("elbow", "knee"))}
_HINGE_ALIASES = {alias: name for alias, name in _ALIASES.items() if name in _HINGES}
_BUTTONS = {
    "MouseLeft": tr("the left mouse button"),
    "MouseRight": tr("the right mouse button"),
    "MouseMiddle": tr("the middle mouse button"),
    "MouseBack": tr("the back mouse button"),
    "MouseForward": tr("the forward mouse button"),
}
_KEY = _KeySlot(tr("key"), choices={name: name for name in KEYS} | _BUTTONS)
_COMPARED = tr("more than"), tr("less than"), tr("at least"), tr("at most"), tr("exactly"), tr("anything but")
_COMPARISON_WORDS = dict(zip(COMPARISONS, _COMPARED, strict=True))
_DIRECTED = tr("above"), tr("below"), tr("right of"), tr("left of"), tr("ahead of"), tr("behind"), tr("from")

# By the name of the field that fills the blank.
SLOTS = {
    "joint": _JOINT,
    "start": _JOINT,
    "other": replace(_JOINT, choices=_JOINTS | {BASE: tr("its place in the base posture")}),
    "hinge": Slot(tr("elbow or knee"), choices=_HINGES, aliases=_HINGE_ALIASES),
    "comparison": Slot(tr("comparison"), "[<>=!]+", _COMPARISON_WORDS, {"==": "="}),
    "direction": Slot(tr("direction"), r"\S+(?: of)?", {str(words): words for words in _DIRECTED}),
    "motion": Slot(tr("recognised motion"), choices=_motion_words()),
    "posture": Slot(tr("posture"), choices=POSTURE_WORDS),
    "key": _KEY,
    "other_key": _KEY,
    "metres": _amount(tr("metres"), -10, 10, "m"),
    "degrees": _amount(tr("degrees"), -360, 360, "°"),
    "seconds": _amount(tr("seconds"), 0, 600, "s"),
    "number": _amount(tr("a variable's value"), -LARGEST_NUMBER, LARGEST_NUMBER),
    "x": _amount(tr("pixels"), -30_000, 30_000),
    "y": _amount(tr("pixels"), -30_000, 30_000),
    "motion_name": Slot(tr("motion"), ".+"),
    "event_name": Slot(tr("event"), ".+"),
    "variable": Slot(tr("variable"), ".+?"),
    "text": Slot(tr("text"), ".*"),
}
