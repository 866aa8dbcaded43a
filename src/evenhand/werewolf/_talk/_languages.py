"""The words of each language, from its file."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from evenhand._errors import InputError

Code = Literal["en", "ja", "zh"]
CODES: tuple[Code, ...] = get_args(Code)

_FOLDER = Path(__file__).parents[1] / "languages"
_Lines = dict[str, list[str]]


@dataclass(frozen=True)
class Language:
    name: str
    space: str  # between sentences
    comma: str
    names: list[str]
    pronouns: list[str]
    address: str
    roles: dict[str, str]
    phrases: dict[str, str]
    lines: _Lines
    voices: dict[str, _Lines]
    reasons: _Lines
    news: dict[str, str]
    page: dict[str, str]

    def name_of(self, seat: int | None) -> str:
        return self.names[seat - 1] if seat else ""


@cache
def language(code: str) -> Language:
    if code.lower() not in CODES:
        raise InputError(f"There is no language {code[:20]!r}. Choose {', '.join(CODES)}.")
    return Language(**tomllib.loads((_FOLDER / f"{code.lower()}.toml").read_text("utf-8")))
