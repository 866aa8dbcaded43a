"""The progress page, and the reports. A report is one file that stands alone and prints."""

import math

from evenhand.health._analysis import Report, recording_measurement
from evenhand.health._wording import (
    METRES_MEANING,
    NO_BAL,
    RANGE_MEANING,
    findings,
    likely,
    motion_counts,
    sides,
)
from evenhand.opponents._roster import opponent_title
from evenhand.report._record import Record
from evenhand.report._templates import TEMPLATES, render

_ROUNDS_A_PAGE = 30

TEMPLATES.filters.update(
    findings=findings,
    likely=likely,
    motion_counts=motion_counts,
    opponent_title=opponent_title,
    sides=sides,
)
TEMPLATES.globals.update(METRES_MEANING=METRES_MEANING, NO_BAL=NO_BAL, RANGE_MEANING=RANGE_MEANING)


def progress_page(record: Record, page: int) -> str:
    """`page` is of the rounds, from 1 for the newest."""
    from evenhand.report._plots import SCREEN, weekly_plots  # matplotlib would slow every start.

    pages = max(math.ceil(len(record.entries) / _ROUNDS_A_PAGE), 1)
    page = min(max(page, 1), pages)
    rounds = record.entries[::-1][(page - 1) * _ROUNDS_A_PAGE : page * _ROUNDS_A_PAGE]
    plots = weekly_plots(record, SCREEN)
    return render("progress.html", record=record, plots=plots, rounds=rounds, page=page, pages=pages)


def notice_page(message: str, players: list[str]) -> str:
    return render("notice.html", message=message, players=players)


def player_report(record: Record) -> str:
    from evenhand.report._plots import PAPER, weekly_plots

    return render("player.html", record=record, plots=weekly_plots(record, PAPER))


def recordings_report(reports: dict[str, Report]) -> str:
    """By the name of each recording."""
    from evenhand.report._plots import recording_plots

    sections = (
        (name, report, recording_measurement(report), recording_plots(report))
        for name, report in reports.items()
    )
    return render("recordings.html", sections=sections)
