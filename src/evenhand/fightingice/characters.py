"""The user's own copy of FightingICE's characters."""

from pathlib import Path

from evenhand.common import InputError
from evenhand.engine import Character, load_character


def character_in(folder: Path, name: str) -> Character:
    """`folder` holds ZEN and the like, or is the game's own folder. The name is in any letter case."""
    inner = folder / "data" / "characters"
    found = {path.name.upper(): path for path in (inner if inner.is_dir() else folder).glob("*/")}
    if name.upper() not in found:
        there = f"It has {', '.join(sorted(found)[:10])}" if found else "Give the game's data/characters"
        raise InputError(f"{folder}: there is no folder of the character {name[:40]!r} in it. {there}.")
    return load_character(found[name.upper()])
