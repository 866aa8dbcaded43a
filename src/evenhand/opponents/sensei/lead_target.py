"""The lead in HP that Sensei steers for: level throughout, and a narrow win for one side at the end."""

import numpy as np

from evenhand.engine import Fight

# The player's lead, in HP. HP is easier to take than to give, so Sensei trails for most of a round.
_USUAL_LEAD, _WINNING_LEAD, _LOSING_LEAD = 8, 8, -5
_LAGGING, _LAGGING_LOSER, _FAR_BEHIND = 3, 10, 14  # HP behind the wanted lead, and this many more
_CLOSING = 0.5, 0.9  # shares of the round, between which the final lead takes over
_HP_WEIGHT = 0.25
_MISSED_GIFTS = 0.35  # of the player's wins that are planned. The lot makes up for them.


class LeadTarget:
    def __init__(self, win_percent: int, random: np.random.Generator) -> None:
        self._win_share, self._random = win_percent / 100, random
        self._owed = 0.0  # wins, to the player
        self._player_wins = False
        self._lead: int | None = None  # the player's, as last seen
        self._urgency = 0.0

    def begin_round(self) -> None:
        """Who is to win is drawn by lot, weighted to make up for the rounds so far."""
        if self._lead is not None:
            self._owed = min(max(self._owed + self._win_share - (self._lead > 0), -1), 1)
        chance = self._win_share
        if 0 < chance < 1:
            chance += chance * _MISSED_GIFTS + self._owed
        self._player_wins = self._random.random() < chance

    def follow(self, fight: Fight) -> None:
        player, me = fight.hp
        self._lead = player - me
        spent = 1 - min(player, me) / fight.hp_limit if fight.hp_limit else 0
        self._urgency = float(np.interp(max(fight.frame / fight.frames, spent), _CLOSING, (0, 1)))

    def wanted(self) -> tuple[float, float]:
        """The player's lead, and the worth of one HP toward it."""
        final = _WINNING_LEAD if self._player_wins else _LOSING_LEAD
        return _USUAL_LEAD + self._urgency * (final - _USUAL_LEAD), _HP_WEIGHT * (1 + self._urgency)

    @property
    def lag(self) -> float:
        """From 0 to 1, as the player falls behind the lead that is wanted."""
        behind = self.wanted()[0] - (self._lead or 0) - (_LAGGING if self._player_wins else _LAGGING_LOSER)
        return min(max(behind / _FAR_BEHIND, 0), 1)
