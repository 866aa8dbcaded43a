"""The worth of the strike that the player has asked for, and of the one that their fighter has thrown."""

from evenhand.engine import Fight, FighterState, begins_action, fighters_of, is_in_block, moves_of

_CLEARLY_BAD = -0.5
_PARDONED = 0.11  # the share of bad strikes that may have landed
_WARY = 40  # times the share that is beyond that


class StrikeValues:
    """A player who lags may be let off a bad strike, while few of those have landed."""

    def __init__(self) -> None:
        self._bad = self._bad_landed = 0
        self.begin_round()

    def begin_round(self) -> None:
        self.asked = self.thrown = 0.0
        self._before: tuple[FighterState, FighterState] | None = None

    @property
    def wariness(self) -> float:
        """From 1 up: how much it matters that the next bad strike fails."""
        return 1 + _WARY * max(self._bad_landed / max(self._bad, 10) - _PARDONED, 0)

    def pass_on(self, worth: float, *, pardonable: bool) -> None:
        self.asked = worth
        if worth <= _CLEARLY_BAD:
            self._bad += 1
            if pardonable and self._bad_landed + 1 <= _PARDONED * self._bad:
                self.asked, self._bad_landed = 0, self._bad_landed + 1

    def follow(self, fight: Fight) -> bool:
        """Returns whether the player's fighter has just begun an attack."""
        player, me = now = fighters_of(fight)
        (was, i_was), self._before = self._before or now, now
        self._bad_landed += me.hp < i_was.hp and not is_in_block(me.action) and self.thrown <= _CLEARLY_BAD
        if not (begins_action(was, player) and moves_of(fight.characters[0])[player.action].damage):
            return False
        self.thrown, self.asked = self.asked, 0
        return True
