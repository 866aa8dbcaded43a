"""Measure the camera's reading of filmed and real people, through the pose model: `./run benchmark camera`.

Tune on the validation people. The test people are for a final model only.
"""

import argparse
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import cv2
import numpy as np
from camera_figures import FilmResult, VideoResult, film_figures, from_lift_off, true_segments, video_figures
from rich.progress import track
from tables import header, row

import evenhand
from evenhand.body import Joint, Sample, length
from evenhand.body.sources import RecordingFile, read_recording
from evenhand.cli.bench import time_a_fight
from evenhand.common import cache_folder
from evenhand.health import AnalysisOptions, Segments, report_of
from tests.support.footage import footage_of, mirrored, write_video
from tests.support.labelled_videos import Video, real_videos
from training.filming.catalogue import produce, scored_names
from training.filming.film import Film
from training.motion.clips import SHARED
from training.motion.take import RATE

_PARTS = ("filmed", "real", "cases", "latency")
_ARM_CASES = {
    "jabs_diagonal": "stays in guard",
    "jabs_side_white": "stays in guard",
    "punches_side": "throws 9 of 19",
}
_MIRRORED = ("jab_head_on", "jabs_diagonal", "shadow_boxing_room")
_MOVED = 1  # metres, from which a limb is compared with its mirror image
_FIGHT_SECONDS = 60


def film_result(name: str) -> FilmResult:
    source, take, shot, film, complete = produce(name)
    path = cache_folder() / "training" / f"{name}.avi"
    if not path.exists():
        write_video(path.with_stem(f"{name}-partial"), film.pictures(), shot.rate).replace(path)
    spans = from_lift_off(take.spans, film.joints) if complete else None
    samples = list(read_recording(RecordingFile(path)))
    report, truth = report_of(samples, AnalysisOptions(), []), true_segments(film.joints)
    return FilmResult(report, truth, spans, shot.angle, source == "round", _joint_error(samples, film))


def _joint_error(samples: list[Sample], film: Film) -> float:
    """The mean metres between the 3-D skeleton's joints and the true ones, both from the hips."""
    errors = [
        (sample.estimate.points - film.joints[round(t * RATE)] @ film.view.rotation.T * (-1, -1, 1))
        for sample, t in zip(samples, film.moments.tolist(), strict=True)
        if sample.estimate
    ]
    return float(np.mean([length(error[1:] - error[Joint.HIP_CENTER]) for error in errors]))


def video_result(video: Video) -> VideoResult:
    samples = list(read_recording(RecordingFile(video.path)))
    return VideoResult(
        video,
        report_of(samples, AnalysisOptions(), []),
        report_of(samples, AnalysisOptions(motions="full"), []).events,
    )


def _cases() -> dict[str, str]:
    videos, figures = real_videos(), {}
    for name, story in _ARM_CASES.items():
        momentum = Segments(**evenhand.analyze(videos[name].path).momentum)
        figures[f"The right arm's share in {name}, where it {story}"] = (
            f"{momentum.right_arm / sum(momentum[:2]):.0%}"
        )
    with tempfile.TemporaryDirectory() as folder:
        for name in _MIRRORED:
            footage = footage_of(videos[name].path, height=None)
            plain, other = (
                Segments(**evenhand.analyze(each.saved(Path(folder, "video.avi"))).momentum)
                for each in (footage, mirrored(footage))
            )
            pairs = zip(plain, other.mirrored(), strict=True)
            apart = max(abs(a - b) / max(a, b) for a, b in pairs if max(a, b) > _MOVED)
            figures[f"The most that a limb differs when {name} is mirrored"] = f"{apart:.1%}"
    return figures


def _latency() -> dict[str, str]:
    latency = time_a_fight(evenhand.load_character(), _FIGHT_SECONDS)
    parts = f"{latency.p95_ms:.1f} ms against {latency.pose_pass_ms:.1f} ms, over {latency.actions} actions"
    passes = latency.p95_ms / latency.pose_pass_ms
    return {"Picture to action at p95, in passes of the pose model": f"{passes:.2f} ({parts})"}


def _print(title: str, figures: dict[str, str]) -> None:
    header(title, "Measured")
    for name, figure in figures.items():
        row(name, figure)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", choices=("validation", "test"), default="test")
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    options = parser.parse_args()
    if not (SHARED / "motion" / "index.csv").is_file():
        parser.error(f"The recordings are not in {SHARED}.")
    (cache_folder() / "training").mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(initializer=cv2.setNumThreads, initargs=(1,)) as pool:
        if "filmed" in options.only:
            names = scored_names(options.people)
            films = list(track(pool.map(film_result, names), "Filmed people", len(names), transient=True))
            _print(f"Filmed people (rendered from recordings), {options.people}", film_figures(films))
        if "real" in options.only:
            videos = [
                video for video in real_videos().values() if video.is_test == (options.people == "test")
            ]
            results = list(track(pool.map(video_result, videos), "Real people", len(videos), transient=True))
            _print(f"Real people (model-labelled), {options.people}", video_figures(results))
    if "cases" in options.only:
        _print("Single videos, all of validation people", _cases())
    if "latency" in options.only:
        _print("This computer", _latency())


if __name__ == "__main__":
    main()
