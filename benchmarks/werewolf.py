"""Werewolf's agents and dominance, with simulated players (not people). Run: ./run benchmark werewolf"""

import time

from tables import header, row

from evenhand.werewolf.agents import (
    MatchSettings,
    WerewolfMatch,
)
from tests.support.werewolf_score import RandomVoters, figures, predictions
from training.motion.clips import SHARED

SEED = 2026  # None of the settings was chosen on it.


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
