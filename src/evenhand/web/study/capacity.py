"""How many fights a study runs at once. docs/figures.md has the measurement."""

from evenhand.play.fight import Control

USUAL_PLACES = 8
_BY_BODY = 8  # places, for the pose model


class Capacity:
    """A fight by keyboard takes one place. The first fight always fits."""

    def __init__(self, places: int | None = None) -> None:
        self._places = places or USUAL_PLACES
        self._taken: dict[object, int] = {}

    def take(self, holder: object, control: Control) -> bool:
        """In place of any that the holder has."""
        wanted = _BY_BODY if control == "body" else 1
        others = sum(self._taken.values()) - self._taken.get(holder, 0)
        if others and others + wanted > self._places:
            return False
        self._taken[holder] = wanted
        return True

    def release(self, holder: object) -> None:
        self._taken.pop(holder, None)
