"""A searching AI for FightingICE, with Evenhand's engine as its forward model.

Start the game with --pyftg-mode, and run: python fightingice_ai.py path/to/data/characters [PORT]
"""

import asyncio
import sys

from pyftg import AIInterface, FrameData, GameData, Key, RoundResult
from pyftg.socket.aio.gateway import Gateway

import evenhand

A = 1  # the punch button's bit in a key mask


class Searcher(AIInterface):  # type: ignore[misc]
    def __init__(self, characters: str) -> None:
        self.characters = characters
        fighter = evenhand.load_character()
        evenhand.search(evenhand.Fight(fighter, fighter), iterations=1)  # Compile now, and not in mid-round.

    def initialize(self, game_data: GameData, player_number: bool) -> None:
        self.model = evenhand.ForwardModel(self.characters, game_data, player_number)

    def get_information(self, frame_data: FrameData, is_control: bool) -> None:
        self.fight = self.model.see(frame_data, is_control)
        self.is_control = is_control

    def processing(self) -> None:
        if self.fight and self.is_control and not self.model.entering:
            if self.jab_lands(self.fight):
                self.model.command("STAND_A")
            else:
                self.model.command(evenhand.search(self.fight, self.model.player, seconds=0.008).action)

    def jab_lands(self, fight: evenhand.Fight) -> bool:
        """On an opponent who presses nothing."""
        tried, other = fight.copy(), 2 - self.model.player
        for keys in [A] + [0] * 9:
            tried.step(*((keys, 0) if self.model.player == 1 else (0, keys)))
        return tried.hp[other] < fight.hp[other]

    def input(self) -> Key:
        return self.model.key()

    def round_end(self, round_result: RoundResult) -> None:
        print(round_result.remaining_hps)

    def name(self) -> str:
        return "Searcher"

    def is_blind(self) -> bool:
        return False

    def ignore(self, *_: object) -> None:
        """pyftg requires these."""

    get_non_delay_frame_data = get_screen_data = get_audio_data = game_end = close = ignore


async def main(characters: str, port: str = "31415") -> None:
    gateway = Gateway(port=int(port))
    gateway.register_ai("Searcher", Searcher(characters))
    await gateway.run_game(["ZEN", "ZEN"], ["Keyboard", "Searcher"], 1)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
