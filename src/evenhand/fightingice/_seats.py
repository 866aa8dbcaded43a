"""An opponent's place in a round of the real game, where its actions must be entered as keys."""

import time
from concurrent.futures import Executor, wait
from functools import partial

from evenhand.engine._fight import Fight
from evenhand.engine._names import NO_ACTION, Action
from evenhand.fightingice._commands import LEAD, Commander
from evenhand.fightingice._key_log import play
from evenhand.opponents._opponent import OPPONENT, Opponent
from evenhand.opponents._seat import HOLD_FRAMES, RingsideSeat, Seat, may_cancel, shoves
from evenhand.opponents._sensei._sensei import Sensei

_UNTIL_CHANGED = 1_000_000  # frames


class DelayedSeat(Seat):
    """For a published opponent. It decides for the frame on which the longest command would be complete."""

    def __init__(self, opponent: Opponent, thinker: Executor) -> None:
        super().__init__(opponent, thinker)
        self._lead = LEAD

    def drive(self, fight: Fight, commander: Commander, *, control: bool, deadline: float) -> Action | None:
        """Returns the action whose command begins. A decision that misses the deadline is taken later."""
        if commander.entering:
            return None
        if not control or shoves(self._action, fight):
            commander.held_for = 0
        if not self._thought and commander.held_for <= LEAD:
            self._think_ahead(fight, commander, control=control)
        if not self._thought:
            return None
        if not wait([self._thought], max(deadline - time.perf_counter(), 0)).done:
            self._lead = max(self._lead - 1, 0)
            return None
        self._ready.result()
        chosen, self._thought = self._thought.result(), None
        self._action = Action.STAND if shoves(chosen, fight) else chosen
        commander.order(fight, self._action, lead=self._lead, hold=HOLD_FRAMES - 1)
        return chosen

    def _think_ahead(self, fight: Fight, commander: Commander, *, control: bool) -> None:
        """Having no control where the prediction has some means a hit that is not yet seen."""
        ahead = fight.copy()
        for _ in range(LEAD):
            play(ahead, OPPONENT, commander.waiting_keys(fight))
        now, then = fight._glance()[OPPONENT], ahead._glance()[OPPONENT]
        if control or (not now.control and (then.control or may_cancel(ahead, then))):
            self._thought, self._lead = self._start(partial(self._decide, ahead)), LEAD


class SenseiSeat(RingsideSeat):
    """Sensei must meet a strike at once, so a command begins without a lead."""

    def __init__(self, sensei: Sensei) -> None:
        super().__init__(sensei)
        self._ordered = NO_ACTION

    def drive(self, fight: Fight, commander: Commander, intent: int) -> Action | None:
        """Returns the action whose command begins."""
        wanted, before = self.request(fight, intent), self._ordered
        self._ordered = wanted
        if wanted == NO_ACTION:
            commander.stop()
        elif wanted != before or not (commander.entering or commander.held_for):
            commander.order(fight, Action(wanted), hold=_UNTIL_CHANGED)
        return None if wanted in (before, NO_ACTION) else Action(wanted)
