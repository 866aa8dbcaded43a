"""The progress page, and the reports. A report is one file that stands alone and prints."""

import math

from evenhand.health._analysis import Report
from evenhand.health._balance import Segments, bal_so_far
from evenhand.health._wording import findings, motion_counts
from evenhand.opponents._roster import opponent_title
from evenhand.report._record import Record
from evenhand.report._templates import TEMPLATES, render

_ROUNDS_A_PAGE = 30


def _left_share(momentum: Segments, limb: str) -> float | None:
    left, right = (float(getattr(momentum, f"{side}_{limb}")) for side in ("left", "right"))
    return left / (left + right) if left + right else None


TEMPLATES.filters.update(
    bal=bal_so_far,
    findings=findings,
    left_share=_left_share,
    motion_counts=motion_counts,
    opponent_title=opponent_title,
)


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
        (name, report, Segments(**report.momentum), recording_plots(report))
        for name, report in reports.items()
    )
    return render("recordings.html", sections=sections)
