"""What our two pyftg clients share. pyftg calls `processing` on a worker thread, and the rest on its loop."""

import time
from abc import abstractmethod
from collections.abc import Callable
from pathlib import Path

from evenhand.engine import Fight
from evenhand.fightingice.command_center import CommandCenter
from evenhand.fightingice.forward_model import ForwardModel
from evenhand.fightingice.pyftg_imports import AIInterface, FrameData, GameData, Key, RoundResult


class _ClientModel(ForwardModel):
    """The public `ForwardModel`, with the extras that our own clients need."""

    @property
    def command_center(self) -> CommandCenter:
        return self._command_center

    def learn_length(self, ended: RoundResult) -> None:
        """The game does not tell a round's length, so it is taken from one that the clock has ended."""
        if all(hp > 0 for hp in ended.remaining_hps) or not self._hp_limit:
            self._frames = max(ended.elapsed_frame, 1)

    def _warn(self, message: str) -> None:
        """The command prints the mismatch itself."""


class Client(AIInterface):  # type: ignore[misc]
    model: _ClientModel

    def __init__(self, name: str, characters: Path) -> None:
        self.last_message_at = time.perf_counter()
        self.games_begun = self.games_ended = 0
        self.closed = False
        self.latest = FrameData()  # with no delay
        self.on_frame: Callable[[], None] = lambda: None
        self._name, self._characters = name, characters
        self._delayed, self._control = FrameData(), False
        self._key = Key()

    def name(self) -> str:
        return self._name

    def is_blind(self) -> bool:
        return False

    def initialize(self, game_data: GameData, player_number: bool) -> None:
        self.model = _ClientModel(self._characters, game_data, player_number)
        self.games_begun += 1
        self.last_message_at = time.perf_counter()

    def get_non_delay_frame_data(self, frame_data: FrameData) -> None:
        self.latest, self.last_message_at = frame_data, time.perf_counter()

    def get_information(self, frame_data: FrameData, is_control: bool) -> None:
        self._delayed, self._control = frame_data, is_control
        self.on_frame()

    def processing(self) -> None:
        now = self.latest.current_frame_number
        if now >= 0 and (fight := self.model.see(self._frame_to_use(), self._control, now)):
            self._act(fight)
        self._key = self.model.key()

    def input(self) -> Key:
        return self._key

    def round_end(self, round_result: RoundResult) -> None:
        self.last_message_at = time.perf_counter()

    def game_end(self) -> None:
        self.games_ended += 1

    def get_screen_data(self, screen_data: object) -> None:
        """Not used."""

    def get_audio_data(self, audio_data: object) -> None:
        """Not used."""

    def close(self) -> None:
        self.closed = True

    def _frame_to_use(self) -> FrameData:
        return self.latest

    @abstractmethod
    def _act(self, fight: Fight) -> None:
        """Order this frame's action, if any, from the model's command center."""
