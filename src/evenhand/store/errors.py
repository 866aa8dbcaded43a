"""The failure to reach a player or a game that is gone."""

from evenhand.common import InputError


class DeletedError(InputError):
    """The player or the game has been deleted. Trying again cannot help."""
