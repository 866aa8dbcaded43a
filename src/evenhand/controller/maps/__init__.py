"""What a MAP can say, and its files."""

from evenhand.controller.maps.clauses import (
    CONDITIONS,
    EVENTS,
    Add,
    Assign,
    Azimuth,
    Bend,
    Clause,
    Hold,
    KeyEvent,
    MoveBy,
    MoveTo,
    Named,
    NotPosture,
    NotRecognised,
    Place,
    Point,
    Posture,
    Press,
    Recognised,
    Release,
    Send,
    Show,
    Swap,
    Tap,
    Tilt,
    Variable,
    Wait,
    Within,
)
from evenhand.controller.maps.expansion import (
    ExpandedClause,
    ExpandedGroup,
    ExpandedMap,
    ExpandedRule,
    expand_map,
)
from evenhand.controller.maps.files import SHIPPED, MapFile, convert_map, find_map, named_maps, save_copy
from evenhand.controller.maps.keys import KEYS, DesktopKey, key_named
from evenhand.controller.maps.model import KEY_POSES, PARTS, Address, Map, MapError, Name, Taught
from evenhand.controller.maps.posture_names import FAMILIES, FAMILY_OF
from evenhand.controller.maps.slots import BASE, COMPARISONS, DIRECTIONS, DISTANCE, REVERSED, SLOTS

__all__ = [
    "BASE", "COMPARISONS", "CONDITIONS", "DIRECTIONS", "DISTANCE", "EVENTS", "FAMILIES", "FAMILY_OF", "KEYS",
    "KEY_POSES", "PARTS", "REVERSED", "SHIPPED", "SLOTS", "Add", "Address", "Assign", "Azimuth", "Bend",
    "Clause", "DesktopKey", "ExpandedClause", "ExpandedGroup", "ExpandedMap", "ExpandedRule", "Hold",
    "KeyEvent", "Map", "MapError", "MapFile", "MoveBy", "MoveTo", "Name", "Named", "NotPosture",
    "NotRecognised", "Place", "Point", "Posture", "Press", "Recognised", "Release", "Send", "Show", "Swap",
    "Tap", "Taught", "Tilt", "Variable", "Wait", "Within", "convert_map", "expand_map", "find_map",
    "key_named", "named_maps", "save_copy",
]  # fmt: skip
