"""Evenhand: a webcam fighting game that leads the player to use left and right limbs equally.

The names in `__all__` are the public interface. Each loads on first use, so importing is quick.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from evenhand._errors import EvenhandError, InputError, ModelError, StoreError
    from evenhand.body._motions import Event
    from evenhand.engine._character import Character, load_character
    from evenhand.engine._fight import Fight
    from evenhand.health._analysis import Report, analyze
    from evenhand.health._balance import balance
    from evenhand.opponents._search import SearchResult, search

__version__ = "0.1.0"

__all__ = [
    "Character",
    "EvenhandError",
    "Event",
    "Fight",
    "InputError",
    "ModelError",
    "Report",
    "SearchResult",
    "StoreError",
    "analyze",
    "balance",
    "load_character",
    "search",
]

_MODULES = {
    "Character": "engine._character",
    "EvenhandError": "_errors",
    "Event": "body._motions",
    "Fight": "engine._fight",
    "InputError": "_errors",
    "ModelError": "_errors",
    "Report": "health._analysis",
    "SearchResult": "opponents._search",
    "StoreError": "_errors",
    "analyze": "health._analysis",
    "balance": "health._balance",
    "load_character": "engine._character",
    "search": "opponents._search",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'evenhand' has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(f"evenhand.{_MODULES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
