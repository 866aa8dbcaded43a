"""Measure how the rivals fight, and what they keep of Sensei's gain: `./run benchmark rivals [PART]`."""

import argparse
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tables import header, row

from evenhand.body import GUARD
from evenhand.engine import load_character
from evenhand.lab.experiments import Experiment, plan_conditions
from evenhand.lab.experiments.run import Outcome
from evenhand.lab.experiments.scorecards import scorecard
from evenhand.lab.experiments.summary import NOTICE
from evenhand.lab.experiments.trial import PUBLISHED_ITERATIONS, session_bal
from evenhand.opponents import LADDER
from evenhand.play.fight import GameSettings
from evenhand.player import Profile
from evenhand.stats import estimate
from tests.support.scripted_players import ROLLOUTS, by_keys, scripted_game, staying_put
from tests.support.styles import Style, style_of

Numbers = NDArray[np.float64]

_SEED = 52817  # Not for tuning: the manners were tuned on seeds 17 and 41 to 43.
_LABELS = {"Sensei": "sensei", **{str(rival.title): rival.label for rival in LADDER.values()}}
_RESAMPLES = 10_000
_KEYBOARD_ROUNDS, _SCRIPTED_ROUNDS = 10, 4
_STYLE_COLUMNS = {
    "Attacks a minute": ".0f",
    "Punches": ".0%",
    "Kicks": ".0%",
    "Fireballs": ".0%",
    "From the air": ".0%",
    "Answers": ".0%",
    "Startup (frames)": ".0f",
    "Steps back a minute": ".0f",
    "Guarding": ".0%",
    "Distance (px)": ".0f",
}


class Played(NamedTuple):
    outcome: Outcome
    styles: Numbers  # by player, round and measure
    guards: int  # the players', in all

    @property
    def bal(self) -> Numbers:
        return np.array([session_bal(game) for game in self.outcome.games])

    @property
    def guards_a_minute(self) -> float:
        return 60 * self.guards / sum(one.seconds for game in self.outcome.games for one in game)

    @property
    def learners_imbalance(self) -> Numbers:
        trials = self.outcome.condition.trials(len(self.outcome.games))
        return 1 - self.bal[[bool(trial.traits.learning) for trial in trials]]


def _play(opponent: str, players: int, seed: int, iterations: int = ROLLOUTS) -> Played:
    (condition,) = plan_conditions(Experiment(opponents=[opponent], seed=seed, iterations=iterations))
    games, styles, guards = [], [], 0
    for trial in condition.trials(players):
        records, results = zip(*trial.rounds(), strict=True)
        games.append(list(results))
        styles.append([style_of(trial.settings, record) for record in records])
        guards += sum(name == GUARD.name for record in records for _, name in record.motions)
    return Played(Outcome(condition, games), np.array(styles), guards)


def _style_cells(means: Iterable[float]) -> list[str]:
    return [format(mean, spec) for mean, spec in zip(means, _STYLE_COLUMNS.values(), strict=True)]


def _named_correctly(styles: Numbers) -> Numbers:
    """For each opponent, the share of rounds that are nearest its own mean, among the other players' rounds.

    `styles` is by opponent, player, round and measure. Each measure is scaled by its SD within opponents.
    """
    correct = []
    for player in range(styles.shape[1]):
        others = np.delete(styles, player, axis=1)
        means, sd = others.mean(axis=(1, 2)), np.sqrt(others.var(axis=(1, 2)).mean(axis=0))
        distances = np.linalg.norm((styles[:, player, :, None] - means) / sd, axis=-1)
        correct.append(distances.argmin(axis=-1) == np.arange(len(styles))[:, None])
    return np.asarray(np.mean(correct, axis=(0, 2)))


def _print_styles(played: Mapping[str, Played]) -> None:
    named = _named_correctly(np.array([each.styles for each in played.values()]))
    header("", *_STYLE_COLUMNS, "Named from one round")
    for (title, each), share in zip(played.items(), named, strict=True):
        row(title, *_style_cells(each.styles.mean(axis=(0, 1))), f"{share:.0%}")
    print(f"\nRounds named correctly: {named.mean():.0%}. By chance: {1 / len(named):.0%}.")


def _difference(values: Numbers) -> str:
    found = estimate(values.tolist())
    return f"{found.mean:+.3f} [{found.ci_low:+.3f}, {found.ci_high:+.3f}]"


def _ratio(above: Numbers, below: Numbers, spec: str) -> str:
    """Of two paired means, with its bootstrap interval."""
    drawn = np.random.default_rng(_SEED).integers(len(above), size=(_RESAMPLES, len(above)))
    low, high = np.percentile(above[drawn].mean(axis=1) / below[drawn].mean(axis=1), [2.5, 97.5])
    return f"{above.mean() / below.mean():{spec}} [{low:{spec}}, {high:{spec}}]"


def _print_gains(played: Mapping[str, Played], dda: Played) -> None:
    sensei, baseline = played["Sensei"], dda.learners_imbalance
    print(
        f"\ndda: Bal {dda.bal.mean():.3f}. Imbalance of the {len(baseline)} learners {baseline.mean():.3f}."
    )
    header(
        "",
        "Bal",
        "Minus Sensei's",
        "Learners' imbalance, over `dda`'s",
        "Gain kept",
        "Land: balancing, unbalancing",
        "Player's guards a minute",
        "Final HP gap",
        "Wins",
    )
    for title, each in played.items():
        card, imbalance = scorecard(each.outcome), each.learners_imbalance
        row(
            title,
            f"{each.bal.mean():.3f}",
            "" if each is sensei else _difference(each.bal - sensei.bal),
            _ratio(imbalance, baseline, ".2f"),
            ""
            if each is sensei
            else _ratio(baseline - imbalance, baseline - sensei.learners_imbalance, ".0%"),
            f"{card.balancing_landed:.0%}, {card.unbalancing_landed:.0%}",
            f"{each.guards_a_minute:.0f}",
            f"{np.mean([abs(one.hp_diff) for game in each.outcome.games for one in game]):.1f}",
            f"{card.wins:.0%}",
        )


def _simulated(players: int, seed: int) -> None:
    played = {title: _play(label, players, seed) for title, label in _LABELS.items()}
    _print_styles(played)
    _print_gains(played, _play("dda", players, seed, PUBLISHED_ITERATIONS))


def _still_style(settings: GameSettings) -> tuple[Style, float]:
    """The mean style against a player who stays put, and the mean HP that the player takes."""
    records = scripted_game(settings, staying_put)
    style = Style(*np.mean([style_of(settings, record) for record in records], axis=0))
    return style, float(np.mean([settings.hp - record.opponent_hp for record in records]))


def _keyboard_wins(settings: GameSettings, percent: int) -> int:
    profile = Profile(win_percent=percent)
    settings = replace(settings, control="keyboard", rounds=_KEYBOARD_ROUNDS, profile=profile)
    return sum(record.hp_diff > 0 for record in scripted_game(settings, by_keys))


def _scripted(seed: int) -> None:
    header(
        "",
        *_STYLE_COLUMNS,
        "HP taken from it",
        "Attacks a minute, at light effort",
        f"Wins by keys of {_KEYBOARD_ROUNDS}, set to 0, 50 and 100%",
    )
    for title, label in _LABELS.items():
        settings = GameSettings(load_character(), label, "body", seed, _SCRIPTED_ROUNDS)
        style, taken = _still_style(settings)
        light, _ = _still_style(replace(settings, profile=Profile(effort="light")))
        wins = ", ".join(map(str, map(partial(_keyboard_wins, settings), (0, 50, 100))))
        row(title, *_style_cells(style), f"{taken:.0f}", f"{light.attacks_a_minute:.0f}", wins)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("simulated", "scripted"), default="simulated")
    parser.add_argument("--players", type=int, default=64, help="simulated players, 10 or more")
    parser.add_argument("--seed", type=int, default=_SEED)
    asked = parser.parse_args()
    if asked.players < 10 or asked.seed < 0:
        parser.error("Give 10 or more players, and a seed of 0 or more.")
    print(NOTICE)
    if asked.part == "simulated":
        _simulated(asked.players, asked.seed)
    else:
        _scripted(asked.seed)


if __name__ == "__main__":
    main()
