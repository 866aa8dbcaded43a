"""Players' names."""

import unicodedata

from evenhand.common import InputError, tr

MAX_NAME_LENGTH = 60
GUEST = "Guest"


def player_name(typed: str) -> str:
    """The name as it is shown, without stray spaces."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > MAX_NAME_LENGTH:
        raise InputError(
            tr("A name can have at most {most} characters. Choose a shorter one.", most=MAX_NAME_LENGTH)
        )
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise InputError(tr("A name cannot hold control characters. Type it again."))
    return name or GUEST


def name_key(name: str) -> str:
    """Names that differ only in case, spacing or letter width belong to one player."""
    return unicodedata.normalize("NFKC", player_name(name)).casefold()
