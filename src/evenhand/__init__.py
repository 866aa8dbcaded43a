"""Evenhand: a webcam fighting game that leads the player to use left and right limbs equally.

The names in `__all__` are the public interface. Each loads on first use, so importing is quick.
"""

import importlib
from typing import TYPE_CHECKING

import gymnasium

from evenhand._version import __version__ as __version__

if TYPE_CHECKING:
    from evenhand._errors import DeviceError, EvenhandError, InputError, ModelError, StoreError
    from evenhand.body._motions import Event, Motion
    from evenhand.engine._character import Character, load_character
    from evenhand.engine._fight import Fight
    from evenhand.fightingice._forward_model import ForwardModel as ForwardModel
    from evenhand.health._analysis import Report, analyze
    from evenhand.health._balance import balance
    from evenhand.health._health import Health
    from evenhand.lab._duel import Duel
    from evenhand.opponents._forecast._methods import forecast
    from evenhand.opponents._opponent import Mcts, Opponent
    from evenhand.opponents._search import SearchResult, search

__all__ = [
    "Character",
    "DeviceError",
    "Duel",
    "EvenhandError",
    "Event",
    "Fight",
    "Health",
    "InputError",
    "Mcts",
    "ModelError",
    "Motion",
    "Opponent",
    "Report",
    "SearchResult",
    "StoreError",
    "analyze",
    "balance",
    "forecast",
    "load_character",
    "search",
]

_MODULES = {
    "Character": "engine._character",
    "DeviceError": "_errors",
    "Duel": "lab._duel",
    "EvenhandError": "_errors",
    "Event": "body._motions",
    "Fight": "engine._fight",
    "ForwardModel": "fightingice._forward_model",  # It needs pyftg, so `import *` leaves it out.
    "Health": "health._health",
    "InputError": "_errors",
    "Mcts": "opponents._opponent",
    "ModelError": "_errors",
    "Motion": "body._motions",
    "Opponent": "opponents._opponent",
    "Report": "health._analysis",
    "SearchResult": "opponents._search",
    "StoreError": "_errors",
    "analyze": "health._analysis",
    "balance": "health._balance",
    "forecast": "opponents._forecast._methods",
    "load_character": "engine._character",
    "search": "opponents._search",
}

gymnasium.register("evenhand/Spar-v0", "evenhand.lab._spar:Spar")


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'evenhand' has no attribute {name!r}")
    value = globals()[name] = getattr(importlib.import_module(f"evenhand.{_MODULES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*_MODULES, "__version__"]
