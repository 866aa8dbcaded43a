"""The characters at the table, by seat. The languages' files have their names and their lines."""

from typing import NamedTuple


class Character(NamedTuple):
    voice: str
    pace: float  # how long they take to write, against the usual
    eagerness: float  # the chance of speaking up when nothing obliges them to
    conformity: float  # how far a majority sways them


_PERSON = Character("plain", 1, 0.5, 0.15)
_TYPES = (
    Character("blunt", 0.7, 0.75, 0.2),
    Character("gentle", 1.25, 0.4, 0.5),
    Character("playful", 0.8, 0.7, 0.35),
    Character("exact", 1.2, 0.55, 0.15),
    Character("anxious", 1.0, 0.35, 0.6),
    Character("dry", 1.45, 0.3, 0.3),
)


def character_at(seat: int) -> Character:
    return _TYPES[(seat - 2) % len(_TYPES)] if seat > 1 else _PERSON
