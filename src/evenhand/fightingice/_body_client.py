"""The player's body as P1."""

from pathlib import Path

from evenhand.engine._fight import Fight
from evenhand.engine._names import Action
from evenhand.fightingice._athlete import Athlete
from evenhand.fightingice._client import Client
from evenhand.opponents._seat import HOLD_FRAMES, may_cancel


class BodyClient(Client):
    """It goes by the frame with no delay, as the player sees it on the screen."""

    def __init__(self, athlete: Athlete, characters: Path) -> None:
        super().__init__("EvenhandBody", characters)
        self._athlete = athlete
        self._posture: tuple[Action, int] | None = None  # that is being held, with the stance that it is for

    def _act(self, fight: Fight) -> None:
        athlete, commander, me = self._athlete, self.model._commander, fight._glance()[0]
        posture = athlete.intent, me.stance
        if commander.entering:
            return
        if athlete.striking:
            commander.held_for, self._posture = 0, None
            if me.control or may_cancel(fight, me, 0):
                commander.order(fight, athlete.intent)
                athlete.striking = None
        elif commander.held_for and posture == self._posture:
            commander.held_for = HOLD_FRAMES
        elif me.control:
            commander.order(fight, athlete.intent, hold=HOLD_FRAMES)
            self._posture = posture
        else:
            commander.held_for = 0
