"""Counting, in a simulated round, which of the player's strikes land and what the opponent attacks with."""

from collections import Counter

from evenhand.body import MOTIONS, OTHER_SIDE
from evenhand.engine import Action, begins_action, fighters_of, moves_of, would_reach
from evenhand.health import CLEAR_LEAD
from evenhand.play.fight import Impact, Round

_OUTCOME_FRAMES = 60


class StrikeCount:
    """A strike counts if a punch would reach as it begins. It fails with the next, or after 1 s."""

    def __init__(self, playing: Round) -> None:
        self.thrown: Counter[str] = Counter()  # "balancing" and "unbalancing"
        self.landed: Counter[str] = Counter()
        self.attacks: Counter[int] = Counter()
        self._round = playing
        self._open: tuple[str, int] | None = None
        _, self._opponent = fighters_of(playing.fight)  # as last seen

    def before(self, move: str) -> None:
        strike, playing = MOTIONS.get(move), self._round
        if not (strike and strike.side):
            return
        own, twin = (
            getattr(playing.moved.filtered, f"{side}_{strike.limb}")
            for side in (strike.side, OTHER_SIDE[strike.side])
        )
        self._open = None
        if abs(own - twin) > CLEAR_LEAD and would_reach(playing.fight, 0, Action.STAND_A):
            self._open = "balancing" if own < twin else "unbalancing", playing.fight.frame
            self.thrown[self._open[0]] += 1

    def after(self, impacts: list[Impact]) -> None:
        fight = self._round.fight
        for impact in impacts:
            if self._open and impact.target == 1:
                kind, frame = self._open
                self.landed[kind] += not impact.blocked and impact.frame - frame <= _OUTCOME_FRAMES
                self._open = None
        _, opponent = fighters_of(fight)
        before, self._opponent = self._opponent, opponent
        if begins_action(before, opponent) and moves_of(fight.characters[1])[opponent.action].damage:
            self.attacks[opponent.action] += 1
