"""Killing the servers at random moments of play and of a study. Run: ./run benchmark kills [KILLS]"""

import asyncio
import random
import sys
from collections import Counter

from processes import scratch_home
from tables import header, row
from websockets.asyncio.client import connect

from evenhand.store import Store, check
from tests.support.kills import AT_ONCE, kill_a_study, until_killed
from tests.support.processes import launched, socket_at
from tests.support.scripted_participants import receive, send


async def play(address: str, confirmed: list[list[int]]) -> None:
    """It notes the HP of each round that the page is told is saved."""
    async with connect(socket_at(address), proxy=None) as socket:
        await asyncio.sleep(random.uniform(0, 1))
        await send(socket, "start", player="A", opponent="mcts", control="keyboard", rounds=1, seconds=5)
        while not (results := await receive(socket, "results"))["saved"]:
            pass
        confirmed.append(results["rounds"][0]["hp"])


async def until_ready(address: str) -> None:
    """The menu is served before the engine has loaded."""
    async with connect(socket_at(address), proxy=None) as socket:
        await send(socket, "start", player="B", opponent="idle", control="keyboard", rounds=1, seconds=5)
        await receive(socket, "game")


def during_play(kills: int, rng: random.Random) -> tuple[int, int]:
    """Rounds that were confirmed, and how many of them are lost. Each kill comes while rounds are ending."""
    confirmed: list[list[int]] = []
    for _ in range(kills):
        with launched("play", "--port", 0) as (process, address):
            asyncio.run(until_ready(address))
            clients = [play(address, confirmed) for _ in range(AT_ONCE)]
            asyncio.run(until_killed(rng.uniform(8, 9.2), process.kill, *clients))
        check(Store().path)
    stored = Counter((entry.player_hp, entry.opponent_hp) for entry in Store().round_summaries("A"))
    return len(confirmed), (Counter((own, other) for own, other in confirmed) - stored).total()


def main(kills: int) -> None:
    rng = random.Random(1)
    with scratch_home() as home:
        rounds = during_play(kills // 2, rng)
        figures = kill_a_study(home, (rng.uniform(0.1, 9) for _ in range(kills - kills // 2)), rng)
    header(f"After {kills} kills, with a sound database each time", "Confirmed", "Lost")
    row("Rounds", *rounds)
    row("Answers", *figures[:2])
    row("Steps of a study", *figures[2:])


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
