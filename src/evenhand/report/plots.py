"""Plots of a player's weeks, and of one recording. The sides differ by line as well as by colour."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from babel import Locale
from babel.dates import format_date, format_skeleton
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from evenhand.body import SIDE_WORDS, Motion, title
from evenhand.common import ENGLISH, as_address, tr, translate
from evenhand.health import PAIRS, ErrorRange, Measurement, Report, measurements_so_far
from evenhand.report.player_record import Period, PlayerRecord

_WEEK = timedelta(weeks=1)
_FEWEST_WEEKS, _MOST_TICKS, _MOST_DOTS = 4, 6, 1000


class PlotStyle(NamedTuple):
    ink: str
    left: str
    right: str
    both: str
    language: str = ENGLISH


ON_SCREEN = PlotStyle("#f6f3ff", "#3cc8ff", "#ffa133", "#5df2a6")  # as base.css
ON_PAPER = PlotStyle("#222222", "#1670b0", "#c2560a", "#1d7a4c")


class Plot(NamedTuple):
    title: str
    address: str


def weekly_plots(record: PlayerRecord, style: PlotStyle, language: str = ENGLISH) -> Iterator[Plot]:
    """A line is broken wherever the version of the measure changed. Only the bars include pad work."""
    style, weeks = style._replace(language=language), record.weeks
    if not weeks:
        return
    versions = [part.weeks for part in record.whole.fights.by_version]
    if versions:
        yield _weekly_bal(record, versions, style)
    for heading, amounts in (
        (tr("Minutes of play"), [week.minutes for week in weeks]),
        (tr("Calories (kcal, estimate)"), [week.kcal for week in weeks]),
    ):
        axes = _weekly_axes(record, style)
        axes.bar(np.array([_middle(week) for week in weeks]), _numbers(amounts), width=5, color=style.both)
        yield _finished(heading, axes, style)
    if not versions:
        return
    for pair, heading in (("arm", tr("Arms (metres a minute)")), ("leg", tr("Legs (metres a minute)"))):
        axes = _weekly_axes(record, style)
        for parts in versions:
            measurements, minutes = [week.measurement for week in parts], [week.minutes for week in parts]
            _draw_sides(axes, _x_positions(parts, record), measurements, pair, style, marker="o", per=minutes)
        yield _finished(heading, axes, style)


def _weekly_bal(record: PlayerRecord, versions: list[list[Period]], style: PlotStyle) -> Plot:
    """`versions` holds the weeks of fights by each version of the measure."""
    axes = _weekly_axes(record, style)
    games = [game for game in record.games if game.fights.entries][-_MOST_DOTS:]
    played = np.array([_began(game) for game in games])
    bals = _numbers([game.measurement.bal for game in games])
    axes.plot(played, bals, ".", color=style.ink, alpha=0.5, label=translate(tr("a game"), style.language))
    for parts in versions:
        _draw_bal(axes, _x_positions(parts, record), [week.measurement for week in parts], style, marker="o")
    return _finished(tr("Bal (1 is even)"), axes, style)


def recording_plots(report: Report) -> Iterator[Plot]:
    times, measurements = np.array([row["t"] for row in report.timeline]), measurements_so_far(report)
    for pair in PAIRS:
        axes = _axes(ON_PAPER, "Seconds")
        _draw_sides(axes, times, measurements, pair, ON_PAPER, marker="")
        yield _finished(f"{pair.capitalize()} momentum (metres)", axes, ON_PAPER)
    if report.enough_movement:
        axes = _axes(ON_PAPER, "Seconds")
        _draw_bal(axes, times, measurements, ON_PAPER, marker="")
        yield _finished("Bal so far (1 is even)", axes, ON_PAPER)
    axes = _axes(ON_PAPER, "Seconds")
    axes.plot(times, [row["met"] for row in report.timeline], color=ON_PAPER.both)
    yield _finished("Intensity (METs, estimate)", axes, ON_PAPER)
    if report.events:
        yield _motions_plot(report)


def _motions_plot(report: Report) -> Plot:
    motions = sorted({Motion(event.motion, event.side) for event in report.events}, reverse=True)
    axes = _axes(ON_PAPER, "Seconds", height=max(2.7, 0.8 + 0.2 * len(motions)))
    for row, motion in enumerate(motions, 1):
        fired = [event.t for event in report.events if (event.motion, event.side) == motion]
        axes.plot(fired, [row] * len(fired), "|", color=getattr(ON_PAPER, motion.side or "both"), mew=2)
    axes.set_yticks(range(1, len(motions) + 1), [title(motion) for motion in motions])
    axes.set_ylim(top=len(motions) + 1)
    return _finished("Motions", axes, ON_PAPER)


def _numbers(values: Sequence[float | None]) -> np.ndarray:
    return np.array(values, float)


def _axes(style: PlotStyle, x_label: str, height: float = 2.7) -> Axes:
    axes = Figure(figsize=(4.6, height), layout="constrained", facecolor="none").subplots()
    axes.set_facecolor("none")
    axes.set_xlabel(translate(x_label, style.language), color=style.ink)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[:].set_color(style.ink)
    axes.tick_params(colors=style.ink)
    axes.grid(axis="y", color=style.ink, alpha=0.15)
    return axes


def _began(period: Period) -> datetime:
    return period.began.replace(tzinfo=None)


def _middle(week: Period) -> datetime:
    return datetime.combine(week.monday, time()) + _WEEK / 2


def _x_positions(parts: list[Period], record: PlayerRecord) -> np.ndarray:
    """Each part's x position: the middle of its week, or its own date if the measure changed that week."""
    mixed = {week.monday for week in record.whole.fights.weeks if len(week.by_version) > 1}
    return np.array([_began(part) if part.monday in mixed else _middle(part) for part in parts])


def _weekly_axes(record: PlayerRecord, style: PlotStyle) -> Axes:
    """Axes for the record's weeks, with a dotted line wherever the measure changed."""
    mondays = [datetime.combine(week.monday, time()) for week in record.weeks]
    locale, end = Locale.parse(style.language, sep="-"), mondays[-1] + _WEEK
    axes = _axes(style, tr("Weeks, to {day}", day=format_date(end - timedelta(1), locale=locale)))
    weeks = max((end - mondays[0]) // _WEEK, _FEWEST_WEEKS)
    ticks = [end - back * _WEEK for back in range(weeks, 0, -(weeks // _MOST_TICKS + 1))]
    fields = "MMMd" if weeks <= 52 else "yMMM"
    axes.set_xticks(np.array(ticks), [format_skeleton(fields, tick, locale=locale) for tick in ticks])
    axes.set(xlim=(ticks[0], end))
    for before, after in pairwise(record.whole.fights.by_version):
        last, first = _x_positions([before.weeks[-1], after.weeks[0]], record)
        label = translate(tr("new measure"), style.language)
        axes.axvline(last + (first - last) / 2, color=style.ink, linestyle=":", label=label, zorder=3)
    return axes


def _draw_bal(
    axes: Axes, times: np.ndarray, measurements: list[Measurement], style: PlotStyle, marker: str
) -> None:
    bals = _numbers([each.bal for each in measurements])
    label = translate(tr("the week"), style.language) if marker else None
    axes.plot(times, bals, marker=marker, color=style.both, label=label)
    _draw_ranges(axes, times, _ends([each.bal_range for each in measurements]), style.both, bars=bool(marker))
    axes.set_ylim(0, 1.05)


def _draw_sides(
    axes: Axes,
    times: np.ndarray,
    measurements: list[Measurement],
    pair: str,
    style: PlotStyle,
    marker: str,
    per: Sequence[float] = (1,),
) -> None:
    for side, line in (("left", "--"), ("right", "-")):
        limb, colour = f"{side}_{pair}", getattr(style, side)
        metres = np.divide([getattr(each.momentum, limb) for each in measurements], per)
        label = translate(SIDE_WORDS[side], style.language)
        axes.plot(times, metres, linestyle=line, marker=marker, color=colour, label=label)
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


def _finished(heading: str, axes: Axes, style: PlotStyle) -> Plot:
    axes.set_ylim(0, axes.get_ylim()[1] * 1.05)
    axes.set_title(translate(heading, style.language), color=style.ink, loc="left", weight="bold")
    handles, labels = axes.get_legend_handles_labels()
    if named := dict(zip(labels, handles, strict=True)):  # Each version's lines have the same labels.
        colours: dict[str, Any] = {"facecolor": "none", "edgecolor": style.ink, "labelcolor": style.ink}
        axes.legend(named.values(), named.keys(), ncols=3, columnspacing=1, **colours)
    assert isinstance(axes.figure, Figure)
    return Plot(heading, as_address(axes.figure))
