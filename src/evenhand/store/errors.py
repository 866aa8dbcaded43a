"""The failure of a save whose player or game is gone."""

from evenhand.common import InputError


class DeletedError(InputError):
    """What was to be saved belongs to a player or a game that has been deleted. Trying again cannot help."""
