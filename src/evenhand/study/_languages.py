"""The participants' pages in Japanese and Chinese. English is in the pages themselves."""

import tomllib
from functools import cache
from pathlib import Path

from evenhand.werewolf._talk._languages import Code


@cache
def translations(code: Code) -> dict[str, str]:
    """By the English text. web/static/words.js says how they are matched."""
    if code == "en":
        return {}
    both = tomllib.loads((Path(__file__).parent / "translations.toml").read_text("utf-8"))
    return {english: pair[("ja", "zh").index(code)] for english, pair in both.items()}
