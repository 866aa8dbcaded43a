"""Reading the TOML files that users write, and finding the line of a part that is at fault."""

import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from evenhand.common.errors import InputError
from evenhand.common.files import read_bytes
from evenhand.common.translation import tr

_MARK = "the-part-that-is-looked-for"


def load_toml(path: Path, max_bytes: int) -> tuple[dict[str, Any], str]:
    """Its content, and its text."""
    try:
        text = read_bytes(path, max_bytes).decode("utf-8-sig")
        return tomllib.loads(text), text
    except InputError:
        raise
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(
            tr("{path}, line {line}: this is not UTF-8 text. Save it as UTF-8.", path=path, line=line)
        ) from None
    except ValueError as error:
        raise InputError(tr("{path}: not valid TOML: {cause}.", path=path, cause=error)) from None
    except RecursionError:
        raise InputError(
            tr("{path}: not valid TOML: its brackets are nested too deeply.", path=path)
        ) from None


def line_of(text: str, address: Sequence[str | int]) -> int:
    """No parser gives a value's place. But tomlkit keeps the layout, so the value is replaced by a mark."""
    import tomlkit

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
