"""Running an experiment's games, wherever they are played, and going on after an interruption."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass

from evenhand.lab.experiments.conditions import Condition
from evenhand.lab.experiments.journal import journal_of
from evenhand.lab.experiments.trial import RoundResult, Trial
from evenhand.lab.experiments.workers import Finished


@dataclass(frozen=True)
class Outcome:
    condition: Condition
    games: list[list[RoundResult]]  # one for each player, in order


def run_conditions(
    conditions: list[Condition],
    players: int,
    play: Callable[[Mapping[int, Trial]], Finished],
    progress: Callable[[int, int], None],
) -> list[Outcome]:
    """`progress` is told how many games of how many are done: first those of an earlier run, then each."""
    trials = dict(enumerate(trial for condition in conditions for trial in condition.trials(players)))
    with journal_of([condition.trial for condition in conditions], players) as journal:
        games = journal.read()
        progress(len(games), len(trials))
        with closing(play({key: trial for key, trial in trials.items() if key not in games})) as finished:
            for key, rounds in finished:
                journal.add(key, rounds)
                games[key] = rounds
                progress(len(games), len(trials))
    return [
        Outcome(condition, [games[index * players + player] for player in range(players)])
        for index, condition in enumerate(conditions)
    ]
