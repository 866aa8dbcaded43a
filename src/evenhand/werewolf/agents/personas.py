"""Each seat's personality. Their names and lines are in talk/english.toml."""

from typing import NamedTuple


class Persona(NamedTuple):
    voice: str
    pace: float  # how long they take to write, as a multiple of the usual time
    eagerness: float  # the chance of speaking up when nothing obliges them to
    conformity: float  # how far a majority sways them


_PERSON = Persona("plain", 1, 0.5, 0.15)
_TYPES = (
    Persona("blunt", 0.7, 0.75, 0.2),
    Persona("gentle", 1.25, 0.4, 0.5),
    Persona("playful", 0.8, 0.7, 0.35),
    Persona("exact", 1.2, 0.55, 0.15),
    Persona("anxious", 1.0, 0.35, 0.6),
    Persona("dry", 1.45, 0.3, 0.3),
)


def persona_of(seat: int) -> Persona:
    return _TYPES[(seat - 2) % len(_TYPES)] if seat > 1 else _PERSON
