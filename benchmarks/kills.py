"""Killing the servers at random moments of play and of a study. Run: ./run benchmark kills [KILLS]"""

import asyncio
import random
import sys
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path

from crowd import Script, heard, links, notify, study_text
from servers import launched, scratch_home, socket_at
from tables import header, row
from websockets.asyncio.client import connect

from evenhand.store import Store, check
from evenhand.study import Results, find_study

_STAGES = (
    'kind = "questionnaire", instrument = "guess-21", each_condition = true',
    'kind = "fight", control = "keyboard", seconds = 1, rounds = 2',
    'kind = "werewolf", seats = 5',
)
_CONDITIONS = 'a = { opponent = "sensei", dominance = 1 }\nb = { opponent = "dda", dominance = 0 }'
_AT_ONCE = 6


async def play(address: str, confirmed: list[list[int]]) -> None:
    """It notes the HP of each round that the page is told is saved."""
    async with connect(socket_at(address), proxy=None) as socket:
        await asyncio.sleep(random.uniform(0, 1))
        await notify(socket, "start", player="A", opponent="mcts", control="keyboard", rounds=1, seconds=5)
        while not (results := await heard(socket, "results"))["saved"]:
            pass
        confirmed.append(results["rounds"][0]["hp"])


async def until_killed(seconds: float, kill: Callable[[], None], *clients: Awaitable[None]) -> None:
    running = asyncio.gather(*clients, return_exceptions=True)
    await asyncio.sleep(seconds)
    kill()
    await running


def during_play(kills: int, rng: random.Random) -> tuple[int, int]:
    """Rounds that were confirmed, and how many of them are lost. Each kill comes while rounds are ending."""
    confirmed: list[list[int]] = []
    for _ in range(kills):
        with launched("play", "--port", 0) as (process, address):
            clients = [play(address, confirmed) for _ in range(_AT_ONCE)]
            asyncio.run(until_killed(rng.uniform(8, 9.2), process.kill, *clients))
        check(Store().path)
    stored = Counter((entry.player_hp, entry.opponent_hp) for entry in Store().round_summaries("A"))
    return len(confirmed), (Counter((own, other) for own, other in confirmed) - stored).total()


def during_a_study(home: Path, kills: int, rng: random.Random) -> tuple[int, int, int, int]:
    """The same for answers, and for the steps that participants had reached."""
    (file := home / "kills.toml").write_text(study_text(400, _CONDITIONS, *_STAGES))
    scripts: dict[str, Script] = {}
    for number in range(kills):
        with launched("study", "run", file, "--port", 0) as (process, monitor):
            linked = asyncio.run(links(monitor))
            names = list(linked)[number // 2 : number // 2 + _AT_ONCE]  # Newcomers keep every stage busy.
            clients = [scripts.setdefault(name, Script(0.08, rng)).take_part(linked[name]) for name in names]
            asyncio.run(until_killed(rng.uniform(0.1, 9), process.kill, *clients))
        check(find_study("kills").store.path)
    results = Results(find_study("kills"))
    stored = {(each.pseudonym, each.step, each.item): each.answer for each in results.answers}
    answers = [
        stored.get((name, *key)) == answer
        for name in scripts
        for key, answer in scripts[name].answers.items()
    ]
    steps = sum(script.step for script in scripts.values())
    set_back = sum(max(script.step - results.by_pseudonym[name].step, 0) for name, script in scripts.items())
    return len(answers), answers.count(False), steps, set_back


def main(kills: int) -> None:
    rng = random.Random(1)
    with scratch_home() as home:
        rounds = during_play(kills // 2, rng)
        figures = during_a_study(home, kills - kills // 2, rng)
    header(f"After {kills} kills, with a sound database each time", "Confirmed", "Lost")
    row("Rounds", *rounds)
    row("Answers", *figures[:2])
    row("Steps of a study", *figures[2:])


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
