"""Keeping pickles and environment specs of earlier releases loadable, which name the modules of their day."""

import importlib
import sys
from functools import partial
from types import ModuleType

# The package that now has what each module had.
_PACKAGES = {
    "_errors": "common",
    "body._motions": "body",
    **dict.fromkeys(("engine._character", "engine._fight", "engine._names"), "engine"),
    **dict.fromkeys(("health._analysis", "health._health"), "health"),
    "lab._spar": "lab.envs",
    "opponents._search": "opponents.search",
}


def register_former_modules() -> None:
    for former, package in _PACKAGES.items():
        module = sys.modules[f"evenhand.{former}"] = ModuleType(f"evenhand.{former}")
        vars(module)["__getattr__"] = partial(_class_in, package)


def _class_in(package: str, name: str) -> object:
    if not name[0].isupper():  # Tools that look through all modules must not load every package.
        raise AttributeError(name)
    return getattr(importlib.import_module(f"evenhand.{package}"), name)
