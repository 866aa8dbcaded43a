"""What all pages of one server share."""

from dataclasses import dataclass, field

from evenhand._errors import InputError
from evenhand.engine._character import Character
from evenhand.health._motion_table import THESIS_TABLE, MotionTable
from evenhand.opponents._roster import DEFAULT_OPPONENT, ROSTER, Choice
from evenhand.store._store import Store
from evenhand.web._model_supply import ModelSupply


@dataclass(frozen=True)
class Venue:
    character: Character
    store: Store
    models: ModelSupply
    opponent: Choice = field(default_factory=lambda: Choice(DEFAULT_OPPONENT))  # selected in the menu
    motion_database: MotionTable = field(default_factory=lambda: THESIS_TABLE)

    @property
    def offered(self) -> dict[str, Choice]:
        return {name: Choice(name) for name in ROSTER} | {self.opponent.name: self.opponent}

    def offer(self, name: str) -> Choice:
        """A page picks from the menu. Only the command line can name a file or set a parameter."""
        if name not in self.offered:
            raise InputError(f"There is no opponent {name[:40]!r}. Choose one of {', '.join(self.offered)}.")
        return self.offered[name]
