"""A researcher's own opponent, from one Python file."""

import hashlib
import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from evenhand.common import InputError, read_bytes
from evenhand.opponents.opponent import Opponent
from evenhand.opponents.parameters import parameters_of

_MAX_BYTES = 1_000_000
_MODULE_PREFIX = "evenhand_plugin_"


class Plugin(NamedTuple):
    """It holds the file's source as well as its path, so a cluster's workers need no copy of the file."""

    path: str
    source: bytes


def read_plugin(typed: str) -> Plugin:
    path = Path(typed).expanduser()
    return Plugin(str(path), read_bytes(path, _MAX_BYTES))


@cache
def plugin_class(plugin: Plugin) -> type[Opponent]:
    module = ModuleType(_MODULE_PREFIX + hashlib.sha256(repr(plugin).encode()).hexdigest()[:16])
    module.__file__ = plugin.path
    sys.modules[module.__name__] = module  # Annotations and dataclasses look their module up there.
    with _errors_in_file(plugin.path):
        exec(compile(plugin.source, plugin.path, "exec"), vars(module))
        return opponent_in(module)


def opponent_in(module: ModuleType) -> type[Opponent]:
    """The last subclass of `Opponent` that the module defines."""
    kinds = [
        kind
        for kind in vars(module).values()
        if inspect.isclass(kind) and issubclass(kind, Opponent) and kind.__module__ == module.__name__
    ]
    if not kinds or inspect.isabstract(kinds[-1]):
        raise InputError("define a subclass of evenhand.Opponent with a decide method in it.")
    parameters_of(kinds[-1])
    return kinds[-1]


@contextmanager
def plugin_errors(kind: type[Opponent]) -> Iterator[None]:
    """A failure in a researcher's opponent is bad input. One in ours is a bug, and keeps its traceback."""
    if kind.__module__.startswith(_MODULE_PREFIX):
        with _errors_in_file(str(sys.modules[kind.__module__].__file__)):
            yield
    else:
        yield


@contextmanager
def _errors_in_file(path: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == path]
        place = f"{path}, line {lines[-1]}" if lines else path
        cause = str(error).partition("\n")[0]
        named = cause if isinstance(error, InputError) else f"{type(error).__name__}: {cause}"
        raise InputError(f"{place}: {named}") from error
