"""Plots of a player's weeks, and of one recording. The sides differ by line as well as by colour."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from evenhand.body._motions import Motion, title
from evenhand.health._analysis import Report
from evenhand.health._balance import Segments, bal_so_far
from evenhand.report._record import Record
from evenhand.report._svg import as_address

_WEEK = timedelta(weeks=1)
_FEWEST_WEEKS, _MOST_TICKS, _MOST_DOTS = 4, 6, 1000
_LIMBS = ("arm", "leg")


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
    weeks, games = record.weeks, record.games[-_MOST_DOTS:]
    if not weeks:
        return
    mondays = [datetime.combine(week.monday, time()) for week in weeks]
    middles = np.array([monday + _WEEK / 2 for monday in mondays])

    axes = _weekly_axes(mondays, look)
    played = np.array([game.began.replace(tzinfo=None) for game in games])
    axes.plot(played, _numbers([game.bal for game in games]), ".", color=look.ink, alpha=0.5, label="a game")
    axes.plot(middles, _numbers([week.bal for week in weeks]), "o-", color=look.both, label="the week")
    axes.set_ylim(0, 1.05)
    yield _finished("Bal (1 is even)", axes, look)
    for heading, amounts in (
        ("Minutes of play", [week.minutes for week in weeks]),
        ("Calories (kcal, estimate)", [week.kcal for week in weeks]),
    ):
        axes = _weekly_axes(mondays, look)
        axes.bar(middles, _numbers(amounts), width=5, color=look.both)
        yield _finished(heading, axes, look)
    for limb in _LIMBS:
        axes = _weekly_axes(mondays, look)
        paces = [Segments(*np.divide(week.momentum, week.minutes)) for week in weeks]
        _draw_sides(axes, middles, paces, limb, look, marker="o")
        yield _finished(f"{limb.capitalize()}s (metres a minute)", axes, look)


def recording_plots(report: Report) -> Iterator[Plot]:
    times = np.array([row["t"] for row in report.timeline])
    momenta = [Segments(*(row[limb] for limb in Segments._fields)) for row in report.timeline]
    for limb in _LIMBS:
        axes = _axes(PAPER, "Seconds")
        _draw_sides(axes, times, momenta, limb, PAPER, marker="")
        yield _finished(f"{limb.capitalize()} momentum (metres)", axes, PAPER)
    for heading, values, top in (
        ("Bal so far (1 is even)", [bal_so_far(momentum) for momentum in momenta], 1.05),
        ("Intensity (METs, estimate)", [row["met"] for row in report.timeline], None),
    ):
        axes = _axes(PAPER, "Seconds")
        axes.plot(times, _numbers(values), color=PAPER.both)
        axes.set_ylim(top=top)
        yield _finished(heading, axes, PAPER)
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


def _weekly_axes(mondays: list[datetime], look: Look) -> Axes:
    axes, end = _axes(look, f"Weeks, to {mondays[-1] + timedelta(6):%d %b %Y}"), mondays[-1] + _WEEK
    weeks = max((end - mondays[0]) // _WEEK, _FEWEST_WEEKS)
    ticks = [end - back * _WEEK for back in range(weeks, 0, -(weeks // _MOST_TICKS + 1))]
    axes.set_xticks(np.array(ticks), [f"{tick:%d %b}" if weeks <= 52 else f"{tick:%b %Y}" for tick in ticks])
    axes.set(xlim=(ticks[0], end))
    return axes


def _draw_sides(
    axes: Axes, times: np.ndarray, momenta: list[Segments], limb: str, look: Look, marker: str
) -> None:
    for side, line in (("left", "--"), ("right", "-")):
        metres = [getattr(momentum, f"{side}_{limb}") for momentum in momenta]
        axes.plot(times, metres, linestyle=line, marker=marker, color=getattr(look, side), label=side)


def _finished(heading: str, axes: Axes, look: Look) -> Plot:
    axes.set_ylim(0, axes.get_ylim()[1] * 1.05)
    axes.set_title(heading, color=look.ink, loc="left", weight="bold")
    if axes.get_legend_handles_labels()[1]:
        axes.legend(facecolor="none", edgecolor=look.ink, labelcolor=look.ink, ncols=2)
    assert isinstance(axes.figure, Figure)
    return Plot(heading, as_address(axes.figure))
