"""Measure what Sensei's parts earn, its speed and its steering: `./run benchmark sensei PART`."""

import argparse
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from unittest.mock import patch

import numpy as np
from tables import header, row

from evenhand.engine import Fight
from evenhand.health import INTENSITIES, Segments, balance, load_motion_table
from evenhand.lab.experiments import Experiment, ExperimentCondition, Trial, plan_conditions
from evenhand.lab.experiments.run import Outcome
from evenhand.lab.experiments.scorecards import scorecard
from evenhand.lab.experiments.summary import NOTICE
from evenhand.lab.experiments.trial import RoundResult
from evenhand.lab.players import Preferences, draw_traits
from evenhand.opponents.sensei import Sensei

_SEED, _PLAYERS = 2026, 60
# Each part, and what stands in its place.
_WITHOUT: dict[str, dict[str, object]] = {
    "nothing": {},
    "judging strikes": {"strike_rating.StrikeRater.worth": lambda *_: 0},
    "drawing even moves": {"strike_rating.StrikeRater.gain": lambda *_: 0},
    "learning habits": {
        "habits.Habits.moved": lambda *_, **__: None,
        "habits.Habits.attacked": lambda *_: None,
    },
    "learning momenta": {"learnt_momenta.LearntMomenta._close": lambda *_: None},
    "leaning to the session": {"strike_rating._SESSION_SHARE": 0},
    "helping a player who lags": {"hp_target.LeadTarget.lag": 0},
    "steering HP": {"hp_target._HP_WEIGHT": 0},
}


def _condition(opponent: str = "sensei", iterations: int = 200) -> ExperimentCondition:
    return plan_conditions(Experiment(opponents=[opponent], seed=_SEED, iterations=iterations))[0]


def _play_without(part: str, trial: Trial) -> list[RoundResult]:
    with ExitStack() as patches:
        for name, stand_in in _WITHOUT[part].items():
            patches.enter_context(patch(f"evenhand.opponents.sensei.{name}", stand_in))
        return trial.run()


def _games(condition: ExperimentCondition, players: int, without: str = "nothing") -> list[list[RoundResult]]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(_play_without, without), condition.trials(players)))


def _ablation() -> None:
    header(
        "Without", "Imbalance: learners, others", "Land: balancing, unbalancing", "Worst final gap", "Wins"
    )
    for part in _WITHOUT:
        card = scorecard(Outcome(_condition(), _games(_condition(), _PLAYERS, part)))
        row(
            part,
            f"{card.learners_imbalance:.3f}, {card.others_imbalance:.3f}",
            f"{card.balancing_landed:.0%}, {card.unbalancing_landed:.0%}",
            f"{max(filter(None, card.final_gap_by_skill)):.1f}",
            f"{card.wins:.0%}",
        )


def _effort() -> None:
    """Bodies move a third of the thesis's momenta. With all of them, every simulated player is vigorous."""
    table = {name: Segments(*np.divide(own, 3).tolist()) for name, own in load_motion_table("thesis").items()}
    header("Effort", "Attacks a minute", "The player's momentum a minute (m)")
    for effort in INTENSITIES:
        trial = _condition(f"sensei:effort={effort}").trial
        games = _games(ExperimentCondition({}, replace(trial, motion_table=table)), _PLAYERS // 4)
        minutes = sum(played.seconds for game in games for played in game) / 60
        attacks, metres = np.sum([(one.attacks, sum(one.momentum)) for game in games for one in game], axis=0)
        row(effort, f"{attacks / minutes:.0f}", f"{metres / minutes:.0f}")


def _speed() -> None:
    """At the rollouts of live play, on the frames in which a motion is detected."""
    seconds, respond = [], Sensei.respond

    def timed(sensei: Sensei, fight: Fight, intent: int) -> int:
        moved, began = bool(sensei.noticed), time.perf_counter()
        action = respond(sensei, fight, intent)
        if moved:
            seconds.append(time.perf_counter() - began)
        return action

    first, *others = _condition(iterations=500).trials(9)
    first.run()
    with patch.object(Sensei, "respond", timed):
        for trial in others:
            trial.run()
    median, p99 = 1000 * np.percentile(seconds, [50, 99])
    print(f"A reply to a motion: median {median:.2f} ms, p99 {p99:.2f} ms, of {len(seconds):,}.")


def _ceiling() -> None:
    """Learners with no fight: a round is 32 strikes and as much even movement as `dda` draws."""
    header("Momenta", "Outcomes by chance", "Every outcome as judged", "Ratio")
    for name in ("thesis", "measured"):
        by_chance, as_judged = (_taught(name, teaches=teaches) for teaches in (False, True))
        row(name, f"{by_chance:.3f}", f"{as_judged:.3f}", f"{as_judged / by_chance:.2f}")


def _taught(momenta: str, *, teaches: bool) -> float:
    table, rng, imbalances = load_motion_table(momenta), np.random.default_rng(_SEED), []
    others = {"guard": 22, "step_forward": 22, "crouch": 3, "jump": 2}
    even = sum(count * np.array(table[motion]) for motion, count in others.items())
    for traits in (draw_traits(np.random.default_rng(seed)) for seed in range(1000)):
        if not traits.learning:
            continue
        player, moved = Preferences(traits, rng), Segments()
        for _ in range(3 * 32):
            strike = player.strike(rng)
            limb = int(np.argmax(table[strike]))
            player.learn(
                strike, landed=moved[limb] <= moved.mirrored()[limb] if teaches else rng.random() < 2 / 3
            )
            moved = moved.plus(table[strike])
        imbalances.append(1 - balance(*(3 * even + np.array(moved))))
    return float(np.mean(imbalances))


def main() -> None:
    parts: dict[str, Callable[[], None]] = {
        "ablation": _ablation,
        "effort": _effort,
        "speed": _speed,
        "ceiling": _ceiling,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    part = parser.parse_args().part
    print(NOTICE)
    parts[part]()


if __name__ == "__main__":
    main()
