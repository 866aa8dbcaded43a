"""Compare designs of the camera's reading on the validation people: `./run benchmark camera_designs FILE...`.

Each file holds weights from `./run train --only pictures --design NAME --output FILE`. The first row has no
such networks: it reads the flat landmarks as a bare skeleton.
"""

import argparse
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import numpy as np
from camera_figures import FilmResult, film_matches, from_lift_off, mean_bal_error, true_segments
from tables import header, row

from evenhand import Report
from evenhand.body.pose import WEIGHTS, Observation, Observer, PoseModel, load_pose_model
from evenhand.body.pose.estimator import Estimator
from evenhand.health import AnalysisOptions, report_of
from tests.support.footage import footage_of
from tests.support.labelled_videos import Matches, match, pooled, real_videos
from training.filming.cache import Filmed, film_all, load_film
from training.filming.catalogue import scored_names

Observations = Iterable[tuple[float, Observation | None]]

_GUARDING = ("jabs_diagonal", "jabs_side_white")  # videos in which the right arm stays in guard


def _observed(path: Path, model: PoseModel) -> Observations:
    (pictures, rate), observer = footage_of(path, height=None), Observer(model)
    return [(index / rate, observer.observe(index / rate, picture)) for index, picture in enumerate(pictures)]


def _report(observations: Observations, weights: Path | None) -> Report:
    estimator = Estimator(weights or WEIGHTS)
    samples = (estimator.sample(t, observation) for t, observation in observations)
    return report_of(
        (each if weights else replace(each, estimate=None) for each in samples), AnalysisOptions(), []
    )


def _film_result(film: Filmed, weights: Path | None) -> FilmResult:
    report = _report(zip(film.stamps.tolist(), film.observations, strict=True), weights)
    spans = from_lift_off(film.spans, film.joints) if film.complete else None
    return FilmResult(report, true_segments(film.joints), spans, film.shot.angle, film.source == "round")


def _scores(moves: Matches) -> str:
    return f"{moves.recall:.0%}, {moves.precision:.0%}"


def _compare(weights: Path | None, films: list[Filmed], videos: dict[str, Observations]) -> None:
    results = [_film_result(film, weights) for film in films]
    reports = {name: _report(observations, weights) for name, observations in videos.items()}
    arms = np.array(
        [[reports[name].momentum[arm] for arm in ("right_arm", "left_arm")] for name in _GUARDING]
    )
    row(
        weights.stem if weights else "flat landmarks",
        f"{mean_bal_error([each for each in results if each.is_round]):.3f}",
        f"{mean_bal_error([each for each in results if not each.is_round]):.3f}",
        _scores(pooled(film_matches(each) for each in results if each.spans is not None)),
        _scores(pooled(match(real_videos()[name].labels, each.events) for name, each in reports.items())),
        ", ".join(f"{share:.0%}" for share in arms[:, 0] / arms.sum(axis=1)),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", nargs="*", type=Path, default=[WEIGHTS])
    designs, names, model = parser.parse_args().weights, scored_names("validation"), load_pose_model()
    film_all(names, os.cpu_count() or 1)
    films = [load_film(name) for name in names]
    videos = {name: _observed(each.path, model) for name, each in real_videos().items() if not each.is_test}
    header(
        *("Design", "Bal's error: rounds", "clips", "Filmed: recall, precision", "Real: recall, precision"),
        "Share of an arm in guard",
    )
    for weights in (None, *designs):
        _compare(weights, films, videos)


if __name__ == "__main__":
    main()
