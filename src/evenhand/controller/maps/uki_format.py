"""UKI's XML files, read into the shape of our own."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from evenhand.controller.maps.document import Document
from evenhand.controller.maps.model import Address
from evenhand.controller.maps.posture_names import FAMILIES
from evenhand.controller.maps.slots import BASE, DISTANCE, REVERSED, spelt, suggestion
from evenhand.controller.maps.xml_elements import Element, read_xml

_COMPARISONS = {"l": "<", "le": "<=", "m": ">", "me": ">=", "e": "=", "ne": "!="}
_AXES = {"x": "right of,left of", "y": "above,below", "z": "behind,ahead of", "d": f"{DISTANCE},"}
_PRESSES = {"-1": "tap", "0": "release", "1": "hold", "2": "press"}
_FAMILIES = {name.lower(): postures for name, postures in FAMILIES.items()}
# UKI's own database winds this motion up on the wrong side, unlike its MAP and its other Hadoukens.
_FAULTY_HADOUKEN = ["HandL < 0.07 right of ShoulderC", "HandL > 0.15 below ShoulderC", "within 1"]


class _Lines(dict[Address, int]):
    def of(self, address: Address) -> int:
        return next((self[address[:end]] for end in range(len(address), 0, -1) if address[:end] in self), 1)

    def clauses(self, address: Address, elements: list[Element], read: Callable[[Element], str]) -> list[str]:
        self.update({(*address, at): element.line for at, element in enumerate(elements)})
        return [read(element) for element in elements]


def read_uki_map(path: Path) -> Document:
    lines, variables = _Lines(), {}
    variable_lists, maps = read_xml(path, "mapping").children_by_tag("variable", "map")
    for variable in (each for holder in variable_lists for each in holder.children_by_tag("v")[0]):
        lines["variables", variable.text("name")] = variable.line
        variables[variable.text("name")] = variable.number("value", "0")
    groups = (group for holder in maps for group in holder.children_by_tag("group")[0])
    listed = [_group(group, ("group", at), lines) for at, group in enumerate(groups)]
    return Document(path, {"variables": variables, "group": listed}, lines.of)


def read_uki_database(path: Path, kind: str) -> Document:
    """`kind` is motions or events. As in UKI, the first enabled entry of a name counts."""
    lines, notices = _Lines(), []
    entries: dict[str, Any] = {}
    tag, read = ("if", _condition) if kind == "motions" else ("then", _event)
    for entry in read_xml(path, kind).children_by_tag(kind.removesuffix("s"))[0]:
        name = entry.text("name")
        if not entry.flag("enabled", "1") or name in entries:
            continue
        lines[name,] = entry.line
        clauses = entries[name] = lines.clauses((name,), entry.children_by_tag(tag)[0], read)
        if name == "Hadouken" and clauses[:3] == _FAULTY_HADOUKEN:
            clauses[0] = clauses[0].replace("<", ">")
            notices.append(f"{path.name}, line {entry.line}: its Hadouken is read as wound up on the right.")
    return Document(path, entries, lines.of, tuple(notices))


def _group(group: Element, address: Address, lines: _Lines) -> dict[str, object]:
    gate, detections = group.children_by_tag("if", "detection")
    lines[address] = group.line
    return {
        "name": group.text("name", ""),
        "enabled": group.flag("enabled", "1"),
        "when": lines.clauses((*address, "when"), gate, _condition),
        "rule": [_rule(detection, (*address, "rule", at), lines) for at, detection in enumerate(detections)],
    }


def _rule(detection: Element, address: Address, lines: _Lines) -> dict[str, object]:
    conditions, events = detection.children_by_tag("if", "then")
    lines[address] = detection.line
    return {
        "name": detection.text("name", ""),
        "when": lines.clauses((*address, "when"), conditions, _condition),
        "do": lines.clauses((*address, "do"), events, _event),
        "loop": detection.flag("loop", "0"),
        "priority": detection.flag("priority", "0"),
    }


def _condition(element: Element) -> str:
    match element.number("type"):
        case 0:
            return _posture(element)
        case 1:
            return f"motion {element.text('v')}"
        case 2:
            return _place(element, _word(element, "v2"))
        case 3:
            return _place(element, BASE)
        case 4:
            angle = element.choice("value", {"1": "tilt", "2": "azimuth"}, "1")
            return f"{angle} from {_word(element, 'v2')} to {_word(element, 'v')} {_test(element, 'value_d')}"
        case 5:
            return f"angle at {_word(element, 'v')} {_test(element, 'value_d')}"
        case 9:
            return f"variable {element.text('v')} {_test(element, 'value')}"
        case -1:
            return f"within {_amount(element, 'value_d')}"
    return _show_or_note(element)


def _event(element: Element) -> str:
    match element.number("type"):
        case 0:
            return f"{element.choice('press', _PRESSES, '0')} {_word(element, 'key')}"
        case 1:
            return f"event {element.text('v')}"
        case 2:
            how = element.choice("value", {"1": "by", "2": "to"}, "1")
            return f"move {how} {_amount(element, 'x')} {_amount(element, 'y')}"
        case 8:
            return f"send {_word(element, 'v2')} for {_word(element, 'v')}"
        case 9 if element.text("opt", "") in ("+", "-"):
            sign = -1 if element.text("opt") == "-" else 1
            return f"add {spelt(sign * element.number('value', '0'))} to {element.text('v')}"
        case 9:
            return f"set {element.text('v')} to {_amount(element, 'value')}"
        case -1:
            return f"wait {_amount(element, 'value_d')}"
    return _show_or_note(element)


def _show_or_note(element: Element) -> str:
    kind = {10.0: "show", 99.0: "note"}.get(element.number("type"))
    if kind is None:
        raise element.error(f"UKI has no <{element.tag}> of type {element.text('type')[:40]}.")
    return f"{kind} {element.text('v', '')[:400]}"


def _posture(element: Element) -> str:
    name = element.text("v")
    if name.lower() not in _FAMILIES:
        raise element.error(f"there is no atomic posture {name[:40]!r}.{suggestion(name, FAMILIES)}")
    posture = element.choice("value", {str(n): each[0] for n, each in _FAMILIES[name.lower()].items()}, "0")
    return f"{'not ' * (_comparison(element) == '!=')}posture {posture}"


def _place(element: Element, other: str) -> str:
    """A negative amount is turned into a positive one, the other way."""
    forward, backward = element.choice("axis", _AXES).split(",")
    comparison, metres = _comparison(element), element.number("value_d", "0")
    if metres < 0 and backward:
        comparison, metres, forward = REVERSED[comparison], -metres, backward
    return f"{_word(element, 'v')} {comparison} {spelt(metres)} {forward} {other}"


def _comparison(element: Element) -> str:
    return element.choice("opt", _COMPARISONS, "e")


def _test(element: Element, name: str) -> str:
    return f"{_comparison(element)} {_amount(element, name)}"


def _amount(element: Element, name: str) -> str:
    return spelt(element.number(name, "0"))


def _word(element: Element, name: str) -> str:
    return element.text(name).replace(" ", "_")
