"""Our own format, TOML: reading it, finding a part's line, and writing it."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import tomlkit

from evenhand._errors import InputError
from evenhand.controller._map._model import Address
from evenhand.controller._map._reading import Document, read_bytes

_WIDTH = 100
_MARK = "the-part-that-is-looked-for"


def read_toml(path: Path) -> Document:
    try:
        text = read_bytes(path).decode("utf-8-sig")
        return Document(path, tomllib.loads(text), partial(_line_of, text))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: this is not UTF-8 text. Save it as UTF-8.") from None
    except ValueError as error:
        raise InputError(f"{path}: not valid TOML: {error}.") from None
    except RecursionError:
        raise InputError(f"{path}: not a MAP: its brackets are nested too deeply.") from None


def _line_of(text: str, address: Address) -> int:
    """No parser gives a value's place. But tomlkit keeps the layout, so the value is replaced by a mark."""
    try:
        whole = tomlkit.parse(text)
    except ValueError:  # nested deeper than tomlkit allows
        return 1
    holder: Any = None
    key: str | int = ""
    part: Any = whole
    for wanted in address:
        if (found := _key_in(part, wanted)) is not None:
            holder, key, part = part, found, part[found]
    while isinstance(part, dict | tomlkit.items.AoT) and part:
        holder, key = part, next(iter(part)) if isinstance(part, dict) else 0
        part = part[key]
    if holder is None:
        return 1
    if isinstance(part, tomlkit.items.Table):
        part.comment(_MARK)
    else:
        holder[key] = _MARK
    return tomlkit.dumps(whole).partition(_MARK)[0].count("\n") + 1


def _key_in(part: object, wanted: str | int) -> str | int | None:
    if isinstance(part, list) and isinstance(wanted, int):
        return wanted
    if isinstance(part, dict):
        return wanted if wanted in part else next((key for key in part if key.lower() == wanted), None)
    return None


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
