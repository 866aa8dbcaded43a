"""Plots of a player's weeks, and of one recording. The sides differ by line as well as by colour."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from evenhand.body._motions import Motion, title
from evenhand.health._analysis import Report, measurements_so_far
from evenhand.health._balance import PAIRS
from evenhand.health._error_range import ErrorRange
from evenhand.health._measurement import Measurement
from evenhand.report._record import Period, Record
from evenhand.report._svg import as_address

_WEEK = timedelta(weeks=1)
_FEWEST_WEEKS, _MOST_TICKS, _MOST_DOTS = 4, 6, 1000


class Look(NamedTuple):
    ink: str
    left: str
    right: str
    both: str


SCREEN = Look("#f6f3ff", "#3cc8ff", "#ffa133", "#5df2a6")  # as base.css
PAPER = Look("#222222", "#1670b0", "#c2560a", "#1d7a4c")


class Plot(NamedTuple):
    title: str
    address: str


def weekly_plots(record: Record, look: Look) -> Iterator[Plot]:
    """No line joins weeks of two versions of the measure."""
    weeks, games = record.weeks, record.games[-_MOST_DOTS:]
    if not weeks:
        return
    versions = [part.weeks for part in record.whole.by_version]

    axes = _weekly_axes(record, look)
    played = np.array([_began(game) for game in games])
    bals = _numbers([game.measurement.bal for game in games])
    axes.plot(played, bals, ".", color=look.ink, alpha=0.5, label="a game")
    for parts in versions:
        _draw_bal(axes, _places(parts, record), [week.measurement for week in parts], look, marker="o")
    yield _finished("Bal (1 is even)", axes, look)
    for heading, amounts in (
        ("Minutes of play", [week.minutes for week in weeks]),
        ("Calories (kcal, estimate)", [week.kcal for week in weeks]),
    ):
        axes = _weekly_axes(record, look)
        axes.bar(np.array([_middle(week) for week in weeks]), _numbers(amounts), width=5, color=look.both)
        yield _finished(heading, axes, look)
    for pair in PAIRS:
        axes = _weekly_axes(record, look)
        for parts in versions:
            measurements, minutes = [week.measurement for week in parts], [week.minutes for week in parts]
            _draw_sides(axes, _places(parts, record), measurements, pair, look, marker="o", per=minutes)
        yield _finished(f"{pair.capitalize()}s (metres a minute)", axes, look)


def recording_plots(report: Report) -> Iterator[Plot]:
    times, measurements = np.array([row["t"] for row in report.timeline]), measurements_so_far(report)
    for pair in PAIRS:
        axes = _axes(PAPER, "Seconds")
        _draw_sides(axes, times, measurements, pair, PAPER, marker="")
        yield _finished(f"{pair.capitalize()} momentum (metres)", axes, PAPER)
    if report.enough_movement:
        axes = _axes(PAPER, "Seconds")
        _draw_bal(axes, times, measurements, PAPER, marker="")
        yield _finished("Bal so far (1 is even)", axes, PAPER)
    axes = _axes(PAPER, "Seconds")
    axes.plot(times, [row["met"] for row in report.timeline], color=PAPER.both)
    yield _finished("Intensity (METs, estimate)", axes, PAPER)
    if report.events:
        yield _motions_plot(report)


def _motions_plot(report: Report) -> Plot:
    motions = sorted({Motion(event.motion, event.side) for event in report.events}, reverse=True)
    axes = _axes(PAPER, "Seconds", height=max(2.7, 0.8 + 0.2 * len(motions)))
    for row, motion in enumerate(motions, 1):
        fired = [event.t for event in report.events if (event.motion, event.side) == motion]
        axes.plot(fired, [row] * len(fired), "|", color=getattr(PAPER, motion.side or "both"), mew=2)
    axes.set_yticks(range(1, len(motions) + 1), [title(motion) for motion in motions])
    axes.set_ylim(top=len(motions) + 1)
    return _finished("Motions", axes, PAPER)


def _numbers(values: Sequence[float | None]) -> np.ndarray:
    return np.array(values, float)


def _axes(look: Look, across: str, height: float = 2.7) -> Axes:
    axes = Figure(figsize=(4.6, height), layout="constrained", facecolor="none").subplots()
    axes.set_facecolor("none")
    axes.set_xlabel(across, color=look.ink)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[:].set_color(look.ink)
    axes.tick_params(colors=look.ink)
    axes.grid(axis="y", color=look.ink, alpha=0.15)
    return axes


def _began(period: Period) -> datetime:
    return period.began.replace(tzinfo=None)


def _middle(week: Period) -> datetime:
    return datetime.combine(week.monday, time()) + _WEEK / 2


def _places(parts: list[Period], record: Record) -> np.ndarray:
    """In a week that has two versions of the measure, each part stays on its own side of the change."""
    mixed = {week.monday for week in record.weeks if len(week.by_version) > 1}
    return np.array([_began(part) if part.monday in mixed else _middle(part) for part in parts])


def _weekly_axes(record: Record, look: Look) -> Axes:
    """With a dotted line wherever the measure changed."""
    mondays = [datetime.combine(week.monday, time()) for week in record.weeks]
    axes, end = _axes(look, f"Weeks, to {mondays[-1] + timedelta(6):%d %b %Y}"), mondays[-1] + _WEEK
    weeks = max((end - mondays[0]) // _WEEK, _FEWEST_WEEKS)
    ticks = [end - back * _WEEK for back in range(weeks, 0, -(weeks // _MOST_TICKS + 1))]
    axes.set_xticks(np.array(ticks), [f"{tick:%d %b}" if weeks <= 52 else f"{tick:%b %Y}" for tick in ticks])
    axes.set(xlim=(ticks[0], end))
    for before, after in pairwise(record.whole.by_version):
        last, first = _places([before.weeks[-1], after.weeks[0]], record)
        axes.axvline(last + (first - last) / 2, color=look.ink, linestyle=":", label="new measure", zorder=3)
    return axes


def _draw_bal(
    axes: Axes, times: np.ndarray, measurements: list[Measurement], look: Look, marker: str
) -> None:
    bals = _numbers([each.bal for each in measurements])
    axes.plot(times, bals, marker=marker, color=look.both, label="the week" if marker else None)
    _draw_ranges(axes, times, _ends([each.bal_range for each in measurements]), look.both, bars=bool(marker))
    axes.set_ylim(0, 1.05)


def _draw_sides(
    axes: Axes,
    times: np.ndarray,
    measurements: list[Measurement],
    pair: str,
    look: Look,
    marker: str,
    per: Sequence[float] = (1,),
) -> None:
    for side, line in (("left", "--"), ("right", "-")):
        limb, colour = f"{side}_{pair}", getattr(look, side)
        metres = np.divide([getattr(each.momentum, limb) for each in measurements], per)
        axes.plot(times, metres, linestyle=line, marker=marker, color=colour, label=side)
        ends = _ends([each.momentum_ranges.get(limb) for each in measurements]) / per
        _draw_ranges(axes, times, ends, colour, bars=bool(marker))


def _ends(ranges: Sequence[ErrorRange | None]) -> np.ndarray:
    """The lows, and the highs."""
    return np.array([each or (np.nan, np.nan) for each in ranges], float).T


def _draw_ranges(axes: Axes, times: np.ndarray, ends: np.ndarray, colour: str, *, bars: bool) -> None:
    lows, highs = ends
    if bars:
        axes.vlines(times, lows, highs, color=colour, alpha=0.35, linewidth=5)
    else:
        axes.fill_between(times, lows, highs, color=colour, alpha=0.15, linewidth=0)


def _finished(heading: str, axes: Axes, look: Look) -> Plot:
    axes.set_ylim(0, axes.get_ylim()[1] * 1.05)
    axes.set_title(heading, color=look.ink, loc="left", weight="bold")
    handles, labels = axes.get_legend_handles_labels()
    if named := dict(zip(labels, handles, strict=True)):  # Each version's lines have the same labels.
        axes.legend(
            named.values(),
            named.keys(),
            facecolor="none",
            edgecolor=look.ink,
            labelcolor=look.ink,
            ncols=3,
            columnspacing=1,
        )
    assert isinstance(axes.figure, Figure)
    return Plot(heading, as_address(axes.figure))
