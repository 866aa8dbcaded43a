"""The printable reports of a player and of recordings. Each is one self-contained HTML file."""

from evenhand.common import ENGLISH, render
from evenhand.health import (
    INTENSITY_WORDS,
    METRES_MEANING,
    NO_BAL,
    RANGE_MEANING,
    Report,
    findings,
    likely,
    motion_counts,
    recording_measurement,
    sides,
)
from evenhand.opponents import opponent_title
from evenhand.report.player_record import PlayerRecord

# What templates/parts.html calls.
_WORDING = {
    **{function.__name__: function for function in (findings, likely, motion_counts, opponent_title, sides)},
    "INTENSITY_WORDS": INTENSITY_WORDS,
    "METRES_MEANING": METRES_MEANING,
    "NO_BAL": NO_BAL,
    "RANGE_MEANING": RANGE_MEANING,
}


def record_values(record: PlayerRecord, language: str, *, on_screen: bool) -> dict[str, object]:
    """The variables that a template needs to show the record."""
    from evenhand.report.plots import ON_PAPER, ON_SCREEN, weekly_plots  # matplotlib would slow every start.

    plots = weekly_plots(record, ON_SCREEN if on_screen else ON_PAPER, language)
    return {**_WORDING, "record": record, "plots": plots}


def player_report(record: PlayerRecord, language: str = ENGLISH) -> str:
    values = record_values(record, language, on_screen=False)
    return render("report/templates/player.html", language, **values)


def recordings_report(reports: dict[str, Report]) -> str:
    """`reports` holds the analysis of each recording, by its name."""
    from evenhand.report.plots import recording_plots

    sections = (
        (name, report, recording_measurement(report), recording_plots(report))
        for name, report in reports.items()
    )
    return render("report/templates/recordings.html", **_WORDING, sections=sections)
