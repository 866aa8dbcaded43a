"""What reading a MAP's files has in common, whatever their format."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from evenhand._errors import InputError
from evenhand.controller._map._model import Address

MAX_BYTES = 1_000_000


class Document(NamedTuple):
    """One file's content, as `Map.of` takes it."""

    path: Path
    content: dict[str, Any]
    line_of: Callable[[Address], int]
    notices: tuple[str, ...] = ()


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}).") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path}: over the limit of {MAX_BYTES:,} bytes for a MAP or a database.")
    return content
