"""Our own format, TOML: reading it and writing it."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import tomlkit

from evenhand.common import line_of, load_toml
from evenhand.controller.maps.document import MAX_BYTES, Document

_WIDTH = 100


def read_toml(path: Path) -> Document:
    content, text = load_toml(path, MAX_BYTES)
    return Document(path, content, partial(line_of, text))


def toml_text(content: Mapping[str, Any]) -> str:
    return "\n".join(_lines(content, ())).lstrip() + "\n"


def _lines(table: Mapping[str, Any], heading: tuple[str, ...]) -> Iterator[str]:
    """tomlkit would put a rule's clauses on one line, however many."""
    tables = {key: value for key, value in table.items() if _has_headings(value)}
    for key, value in table.items():
        if key not in tables:
            yield _assignment(tomlkit.key(key).as_string(), value)
    for key, value in tables.items():
        name = ".".join(tomlkit.key(part).as_string() for part in (*heading, key))
        for inner in [value] if isinstance(value, dict) else value:
            yield f"\n[{name}]" if isinstance(value, dict) else f"\n[[{name}]]"
            yield from _lines(inner, (*heading, key))


def _has_headings(value: object) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and any(isinstance(each, dict) for each in value)
    )


def _assignment(key: str, value: object) -> str:
    line = f"{key} = {tomlkit.item(value).as_string()}"
    if len(line) <= _WIDTH or not isinstance(value, list):
        return line
    return "\n".join([f"{key} = [", *(f"  {tomlkit.item(each).as_string()}," for each in value), "]"])
