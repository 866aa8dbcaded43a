"""`evenhand analyze`"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from evenhand.body import Motion, MotionSet, title
from evenhand.cli.options import AsJson, Mirrored
from evenhand.common import InputError, format_table, prepare_page, writing

if TYPE_CHECKING:
    from evenhand.body.sources import RecordingFile
    from evenhand.health import AnalysisOptions, Report

_FILE = "A video, a table of skeletons or MediaPipe landmarks, a BVH file, or a folder of these."


def analyze(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=_FILE)],
    as_json: AsJson = False,
    report: Annotated[
        Path | None, typer.Option("--out", "--report", metavar="FILE.html", help="Write a report with plots.")
    ] = None,
    motions: Annotated[
        str, typer.Option(metavar="SET", help="The motions to look for: basic or full.")
    ] = "basic",
    weight: Annotated[float | None, typer.Option(metavar="KG", help="For calories. Default: 70.")] = None,
    seated: Annotated[bool, typer.Option("--seated", help="The person sits.")] = False,
    mirrored: Mirrored = False,
    rate: Annotated[
        float | None, typer.Option(metavar="N", help="Rows a second, for a table without times.")
    ] = None,
    aspect: Annotated[
        float | None, typer.Option(metavar="RATIO", help="Width over height of a landmark table's picture.")
    ] = None,
) -> None:
    """List the motions in a recording, how evenly the limbs moved, and a health assessment."""
    from evenhand.body.sources import RecordingFile, recordings_in
    from evenhand.health import AnalysisOptions

    options = AnalysisOptions(cast(MotionSet, motions), weight, seated)
    source = RecordingFile(file, mirrored, rate, aspect)
    if report:
        prepare_page(report)
    if file.is_dir():
        paths = recordings_in(file)
        reports = _read_all(source, paths, options)
        listed = [{"file": name, **asdict(found)} for name, found in reports.items()]
        print(json.dumps(listed, indent=2) if as_json else _table(reports))
    else:
        paths, found = [file], _read(source, options, "Reading the recording")
        reports = {file.name: found}
        print(json.dumps(asdict(found), indent=2) if as_json else _text(found))
    if report and reports:
        _write(report, reports)
    if len(reports) < len(paths):
        raise InputError(f"{file}: {len(paths) - len(reports)} of its {len(paths)} files could not be read.")


def _read(source: "RecordingFile", options: "AnalysisOptions", label: str) -> "Report":
    from evenhand.body.sources import read_recording
    from evenhand.cli.progress_bars import pose_model, progress
    from evenhand.health import report_of

    with progress(label, every_tenth=True) as set_progress:
        source = replace(source, progress=set_progress, caveats=[])
        return report_of(read_recording(source, pose_model), options, source.caveats)


def _read_all(folder: "RecordingFile", paths: list[Path], options: "AnalysisOptions") -> dict[str, "Report"]:
    """A file that cannot be read is named, and does not stop the others."""
    reports = {}
    for number, path in enumerate(paths, 1):
        name = path.relative_to(folder.path).as_posix()
        print(f"{number}/{len(paths)} {name}", file=sys.stderr)
        try:
            reports[name] = _read(replace(folder, path=path), options, f"Reading {name}")
        except InputError as error:
            print(f"evenhand: {error}", file=sys.stderr)
    return reports


def _write(path: Path, reports: dict[str, "Report"]) -> None:
    from evenhand.cli.progress_bars import progress
    from evenhand.report import recordings_report

    with progress("Drawing the plots"), writing(path):
        path.write_text(recordings_report(reports), "utf-8")
    print(f"The report is in {path}.", file=sys.stderr)


def _text(report: "Report") -> str:
    from evenhand.cli.movement_text import movement_rows
    from evenhand.health import recording_measurement

    named = [(event.t, title(Motion(event.motion, event.side))) for event in report.events]
    counts = [f"{count} {name}" for name, count in sorted(Counter(name for _, name in named).items())]
    rows = [
        ("Length", f"{report.seconds:.1f} s, a person in {report.frames_with_person}/{report.frames} frames"),
        ("Motions", ", ".join(counts) or "none"),
        *movement_rows(recording_measurement(report), report.unfiltered_bal, report.health),
    ]
    events = "".join(f"{t:8.2f} s  {name}\n" for t, name in named)
    return "\n".join([events] * bool(events) + [format_table(rows)])


def _table(reports: dict[str, "Report"]) -> str:
    header = "Seconds", "Motions", "Bal", "Likely", "Moved less", "kcal (est.)", "Warnings", "File"
    return format_table([header, *((*_figures(report), name) for name, report in reports.items())])


def _figures(report: "Report") -> Iterator[object]:
    yield from (f"{report.seconds:.1f}", len(report.events))
    yield f"{report.bal:.2f}" if report.enough_movement else "-"
    yield "{:.2f} to {:.2f}".format(*report.bal_range) if report.enough_movement else "-"
    yield ", ".join(report.weaker_limbs).replace("_", " ") or "-"
    yield from (f"{report.health.kcal:.1f}", len(report.health.warnings))
