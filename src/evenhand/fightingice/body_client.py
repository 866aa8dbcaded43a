"""The player's body as P1."""

from pathlib import Path

from evenhand.engine import Action, Fight, fighters_of
from evenhand.fightingice.body_player import BodyPlayer
from evenhand.fightingice.client import Client
from evenhand.opponents import HOLD_FRAMES, may_cancel


class BodyClient(Client):
    """It uses the frame without delay, which is what the player sees on the screen."""

    def __init__(self, body_player: BodyPlayer, characters: Path) -> None:
        super().__init__("EvenhandBody", characters)
        self._body_player = body_player
        self._posture: tuple[Action, int] | None = None  # that is being held, with the stance that it is for

    def _act(self, fight: Fight) -> None:
        body_player, command_center, me = self._body_player, self.model.command_center, fighters_of(fight)[0]
        posture = body_player.intent, me.stance
        if command_center.entering:
            return
        if body_player.striking:
            command_center.held_for, self._posture = 0, None
            if me.control or may_cancel(fight, me, 0):
                command_center.order(fight, body_player.intent)
                body_player.performed()
        elif command_center.held_for and posture == self._posture:
            command_center.held_for = HOLD_FRAMES
        elif me.control:
            command_center.order(fight, body_player.intent, hold=HOLD_FRAMES)
            self._posture = posture
        else:
            command_center.held_for = 0
