"""The figures of the camera's benchmark, from the reports on filmed and on real people."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evenhand.body import ANKLES, Event, Points, Y
from evenhand.health import Report, Segments, balance
from tests.support.labelled_videos import MOVES, Matches, Video, kinds_of, match, pooled
from training.estimator.targets import true_momentum
from training.motion.take import RATE, Span

_GROUNDED = 0.1  # metres above the other foot
_ARMS_MOVED = 2.0  # metres, under which a share of them means nothing


class FilmResult(NamedTuple):
    report: Report
    truth: Segments
    spans: Sequence[Span] | None  # None unless every move is labelled
    angle: float
    is_round: bool
    joint_error: float = math.nan  # metres

    @property
    def momentum(self) -> Segments:
        return Segments(**self.report.momentum)

    @property
    def bal_error(self) -> float:
        return self.report.bal - balance(*self.truth)


class VideoResult(NamedTuple):
    video: Video
    basic: Report
    full: list[Event]


def true_segments(joints: Points) -> Segments:
    return Segments(*true_momentum(joints)[1][-1, :, ::-1].ravel().tolist())


def from_lift_off(spans: Sequence[Span], joints: Points) -> list[Span]:
    """A round may join a recording with a foot in the air. Its kick then begins as the true foot rises."""
    ankles = joints[:, ANKLES, Y]

    def begun(kick: Span) -> Span:
        lift = (ankles[:, 0] - ankles[:, 1]) * (1 if kick.side == "left" else -1)
        grounded = np.flatnonzero(lift[: max(round(kick.start * RATE), 0) + 1] < _GROUNDED)
        return kick._replace(start=min(kick.start, grounded[-1] / RATE)) if len(grounded) else kick

    return [begun(span) if span.kind == "kick" else span for span in spans]


def mean_bal_error(films: list[FilmResult]) -> float:
    """Of those that have a Bal."""
    return float(np.mean([abs(film.bal_error) for film in films if film.report.enough_movement]))


def film_figures(results: list[FilmResult]) -> dict[str, str]:
    rounds, clips = ([each for each in results if each.is_round == wanted] for wanted in (True, False))
    clips = [clip for clip in clips if clip.report.enough_movement]
    head_on, angled = ([each for each in rounds if bool(each.angle) == wanted] for wanted in (False, True))
    shares = [
        abs(_left_share(clip.momentum) - _left_share(clip.truth))
        for clip in clips
        if clip.truth.left_arm + clip.truth.right_arm > _ARMS_MOVED
    ]
    moves = pooled(film_matches(each) for each in results if each.spans is not None)
    joint_error = np.mean([each.joint_error for each in results])
    worst = max(abs(each.bal_error) for each in rounds)
    return {
        f"Bal's error over {len(rounds)} rounds of 40 s": (
            f"{mean_bal_error(rounds):.3f} ({mean_bal_error(head_on):.3f} head-on, "
            f"{mean_bal_error(angled):.3f} at an angle; worst {worst:.2f})"
        ),
        f"Bal's error in {len(clips)} clips of 2 to 14 s": f"{mean_bal_error(clips):.3f}",
        "Error of the left arm's share of both arms' movement there": f"{100 * np.mean(shares):.1f} points",
        "Metres moved, as a share of the truth": (
            f"{sum(sum(each.momentum) for each in results) / sum(sum(each.truth) for each in results):.0%}"
        ),
        "Error of a joint of the 3-D skeleton": f"{100 * joint_error:.1f} cm",
        "Recall, precision": _recall_and_precision(moves),
        **_coverage(rounds + clips),
    }


def film_matches(result: FilmResult) -> Matches:
    """Guards and steps are not labelled wherever they occur."""
    labels = [span for span in result.spans or () if span.kind in MOVES]
    labels += [
        Span("punch", side, span.start, span.peak, span.end, sure=False)
        for span in result.spans or ()
        for side in ("left", "right")
        if span.kind == "strike"  # A back fist or an elbow may pass for a punch.
    ]
    return match(labels, [event for event in result.report.events if event.motion in MOVES])


def _coverage(results: list[FilmResult]) -> dict[str, str]:
    bals = [each.report.bal_range[0] <= balance(*each.truth) <= each.report.bal_range[1] for each in results]
    limbs = [
        low <= getattr(each.truth, limb) <= high
        for each in results
        for limb, (low, high) in each.report.momentum_range.items()
    ]
    widths = [np.ptp(each.report.bal_range) / 2 for each in results if each.is_round]
    named = [limb for each in results for limb in each.report.weaker_limbs]
    wrong = sum(not getattr(each.truth.gaps(), limb) for each in results for limb in each.report.weaker_limbs)
    return {
        "Ranges that hold the truth: Bal, a limb's metres": f"{np.mean(bals):.0%}, {np.mean(limbs):.0%}",
        "Bal's error range over a round": f"±{np.mean(widths):.3f}",
        "Limbs named as the weaker that were not": f"{wrong} of {len(named)}",
    }


def video_figures(results: list[VideoResult]) -> dict[str, str]:
    moves = pooled(match(each.video.labels, each.basic.events) for each in results)
    named = pooled(match(each.video.labels, each.full, basic=False) for each in results)
    hooks, as_punches, rightly = (
        (kinds := kinds_of(spans))["swing"] + kinds["uppercut"]
        for spans in (moves.found + moves.missed, moves.found, named.found)
    )
    idle = [each.basic for each in results if each.video.has_no_move]
    false, minutes = sum(len(report.events) for report in idle), sum(report.seconds for report in idle) / 60
    return {
        "Recall, precision": _recall_and_precision(moves),
        "Hooks and uppercuts: found as a punch; named rightly in the full set": (
            f"{as_punches} and {rightly} of {hooks}"
        ),
        "False moves while people wave, drink, sign or stretch": (
            f"{false / minutes:.1f} a minute ({false} in {minutes:.1f} min)"
        ),
    }


def _left_share(momentum: Segments) -> float:
    return momentum.left_arm / (momentum.left_arm + momentum.right_arm or 1)


def _recall_and_precision(moves: Matches) -> str:
    counts = f"{len(moves.found)} found, {len(moves.missed)} missed, {len(moves.false)} false"
    return f"{moves.recall:.1%}, {moves.precision:.1%} ({counts})"
