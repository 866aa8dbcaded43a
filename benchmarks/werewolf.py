"""Werewolf's agents and dominance, with simulated players (not people). Run: ./run benchmark werewolf"""

import random
import time
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from scipy.stats import mannwhitneyu
from tables import header, row

from evenhand.werewolf.agents import (
    MatchSettings,
    SimulationSummary,
    WerewolfMatch,
    play_to_end,
    series_settings,
)
from evenhand.werewolf.agents.public_state import PublicState
from evenhand.werewolf.aiwolf import read_log
from evenhand.werewolf.rules import VILLAGES, Ballots, Move, Role
from training.motion.clips import SHARED

SEED = 2026  # None of the settings was chosen on it.


class RandomVoters(WerewolfMatch):
    """The village talks as ever, but casts its ballots at random."""

    def move(self, move: Move) -> None:
        ask = self.game.ask
        if ask and ask.phase == "vote" and self.game.roles[move.seat].side is Role.VILLAGER:
            rng = random.Random(f"{self.settings.seed}/{len(self.game.moves)}")
            move = Move(move.seat, target=rng.choice(self.game.targets("vote", move.seat)))
        super().move(move)


def figures(first: MatchSettings, games: int, kind: type[WerewolfMatch] = WerewolfMatch) -> dict[str, float]:
    summary = SimulationSummary()
    for setting in series_settings(first, games):
        summary.add(play_to_end(kind(setting)))
    return {name: value or 0 for name, value in summary.figures().items()}


def predictions(paths: Iterable[Path]) -> dict[str, float]:
    """From the public record alone, for each living seat as each day's talk ends."""
    odds: list[float] = []
    truths, priors, hits, chances = [], [], [], []
    for log in map(read_log, paths):
        board = PublicState(VILLAGES[len(log.roles)])
        for event in log.events:
            if isinstance(event, Ballots) and not event.attack and not board.today.ballots:
                believed = {seat: board.beliefs.odds()[seat] for seat in sorted(board.alive)}
                odds += believed.values()
                truths += [seat in log.wolves for seat in believed]
                priors += [len(log.wolves) / len(log.roles)] * len(believed)
                worst = [seat for seat, chance in believed.items() if chance > max(believed.values()) - 1e-9]
                hits.append(np.mean([seat in log.wolves for seat in worst]))
                chances.append(len(log.wolves & board.alive) / len(board.alive))
            board.see(event)
    chance, truth = np.array(odds), np.array(truths)
    return {
        "votes": len(hits),
        "auc": mannwhitneyu(chance[truth], chance[~truth]).statistic / truth.sum() / (~truth).sum(),
        "brier": float(np.mean((chance - truth) ** 2)),
        "prior_brier": float(np.mean((np.array(priors) - truth) ** 2)),
        "hits": float(np.mean(hits)),
        "chance": float(np.mean(chances)),
    }


def main() -> None:
    header("Simulated players, not people", "Village ballots on wolves", "By chance", "Village wins")
    for title, kind in (("Agents", WerewolfMatch), ("Random voters", RandomVoters)):
        found = figures(MatchSettings(seed=SEED), 2000, kind)
        row(
            title,
            *(f"{found[name]:.1%}" for name in ("village_votes_on_wolves", "by_chance", "village_win_rate")),
        )

    shares = ("prevailed", "voted_as_said", "win_rate", "win_rate_in_the_village", "win_rate_with_the_wolves")
    header("Seats", "Rate", "Games", *shares, "Day votes a game", "Seconds")
    for seats, games in ((7, 1000), (5, 1000), (9, 300), (13, 100), (15, 100)):
        for rate in (None, 0, 0.5, 1):
            began = time.perf_counter()
            found = figures(MatchSettings(seats, rate, seed=SEED), games)
            cells = (f"{found[name]:.1%}" for name in shares)
            row(
                seats,
                rate,
                games,
                *cells,
                f"{found['day_votes_a_game']:.1f}",
                f"{time.perf_counter() - began:.1f}",
            )

    header("Logs", "Day votes", "AUC", "Brier", "Brier of the prior", "Likeliest is a wolf", "By chance")
    for pattern in ("protocol5-*", "protocol15-*"):
        found = predictions(sorted((SHARED / "werewolf/werewolf-logs").glob(pattern)))
        row(pattern, *(f"{value:.3g}" for value in found.values()))


if __name__ == "__main__":
    main()
