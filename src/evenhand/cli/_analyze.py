"""`evenhand analyze`"""

import json
import sys
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evenhand._errors import InputError
from evenhand._files import prepare_page, writing
from evenhand.cli._options import AsJson, Mirrored

if TYPE_CHECKING:
    from evenhand.body._source import Source
    from evenhand.health._analysis import Report
    from evenhand.health._profile import Profile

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
    from evenhand.body._recording import recordings_in
    from evenhand.body._source import Source
    from evenhand.health._profile import recording_profile

    profile, source = recording_profile(motions, weight, seated=seated), Source(file, mirrored, rate, aspect)
    if report:
        prepare_page(report)
    if file.is_dir():
        paths = recordings_in(file)
        reports = _read_all(source, paths, profile)
        listed = [{"file": name, **asdict(found)} for name, found in reports.items()]
        print(json.dumps(listed, indent=2) if as_json else _table(reports))
    else:
        paths, found = [file], _read(source, profile, "Reading the recording")
        reports = {file.name: found}
        print(json.dumps(asdict(found), indent=2) if as_json else _text(found))
    if report and reports:
        _write(report, reports)
    if len(reports) < len(paths):
        raise InputError(f"{file}: {len(paths) - len(reports)} of its {len(paths)} files could not be read.")


def _read(source: "Source", profile: "Profile", label: str) -> "Report":
    from evenhand.body._recording import read_recording
    from evenhand.cli._progress import pose_model, progress
    from evenhand.health._analysis import report_of

    with progress(label, every_tenth=True) as told:
        source = replace(source, progress=told, caveats=[])
        return report_of(read_recording(source, pose_model), profile, source.caveats)


def _read_all(folder: "Source", paths: list[Path], profile: "Profile") -> dict[str, "Report"]:
    """A file that cannot be read is named, and does not stop the others."""
    reports = {}
    for number, path in enumerate(paths, 1):
        name = path.relative_to(folder.path).as_posix()
        print(f"{number}/{len(paths)} {name}", file=sys.stderr)
        try:
            reports[name] = _read(replace(folder, path=path), profile, f"Reading {name}")
        except InputError as error:
            print(f"evenhand: {error}", file=sys.stderr)
    return reports


def _write(path: Path, reports: dict[str, "Report"]) -> None:
    from evenhand.cli._progress import progress
    from evenhand.report._pages import recordings_report

    with progress("Drawing the plots"), writing(path):
        path.write_text(recordings_report(reports), "utf-8")
    print(f"The report is in {path}.", file=sys.stderr)


def _text(report: "Report") -> str:
    from evenhand.body._motions import Motion, title
    from evenhand.cli._movement import as_lines, movement_rows
    from evenhand.health._analysis import recording_measurement

    named = [(event.t, title(Motion(event.motion, event.side))) for event in report.events]
    counts = [f"{count} {name}" for name, count in sorted(Counter(name for _, name in named).items())]
    rows = [
        ("Length", f"{report.seconds:.1f} s, a person in {report.frames_with_person}/{report.frames} frames"),
        ("Motions", ", ".join(counts) or "none"),
        *movement_rows(recording_measurement(report), report.unfiltered_bal, report.health),
    ]
    events = "".join(f"{t:8.2f} s  {name}\n" for t, name in named)
    return "\n".join([events] * bool(events) + [as_lines(rows)])


def _table(reports: dict[str, "Report"]) -> str:
    rows = [
        f"{report.seconds:7.1f} {len(report.events):8} {_balance_cells(report)} "
        f"{report.health.kcal:12.1f} {len(report.health.warnings):9}  {name}"
        for name, report in reports.items()
    ]
    heading = f"Seconds  Motions   Bal  {'Likely':12}  {'Moved less':20}  kcal (est.)  Warnings  File"
    return "\n".join([heading, *rows])


def _balance_cells(report: "Report") -> str:
    bal, likely = "-", "-"
    if report.enough_movement:
        bal, likely = f"{report.bal:.2f}", "{:.2f} to {:.2f}".format(*report.bal_range)
    weaker = ", ".join(report.weaker_limbs).replace("_", " ") or "-"
    return f"{bal:>5}  {likely:12}  {weaker:20}"
