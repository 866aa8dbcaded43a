"""`evenhand analyze`"""

import dataclasses
import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evenhand.cli._options import AsJson

if TYPE_CHECKING:
    from evenhand.health._analysis import Report


def analyze(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A video, or a skeleton .csv or .csv.gz.")],
    as_json: AsJson = False,
) -> None:
    """List the motions in a recording, and how evenly the limbs moved."""
    from evenhand.cli._progress import pose_model, progress
    from evenhand.health._analysis import analyze_file

    with progress("Reading the recording") as told:
        report = analyze_file(file, pose_model, told)
    print(json.dumps(dataclasses.asdict(report), indent=2) if as_json else _text(report))


def _text(report: "Report") -> str:
    named = [
        (event.t, f"{event.side or ''} {event.motion}".strip().replace("_", " ")) for event in report.events
    ]
    counts = [f"{count} {name}" for name, count in sorted(Counter(name for _, name in named).items())]
    momentum = report.momentum
    bal = f"{report.bal:.2f}" if any(momentum.values()) else "not yet: nothing moved"
    lines = [
        *(f"{t:8.2f} s  {name}" for t, name in named),
        *([""] if named else []),
        f"Length    {report.seconds:.1f} s, a person in {report.frames_with_person}/{report.frames} frames",
        f"Motions   {', '.join(counts) or 'none'}",
        f"Momentum  {'left':>8}   {'right':>8}",
        *(
            f"  {limb}s    {momentum[f'left_{limb}']:8.2f} m {momentum[f'right_{limb}']:8.2f} m"
            for limb in ("arm", "leg")
        ),
        f"Bal       {bal} (1 is even, 0 is one-sided; {report.unfiltered_bal:.2f} unfiltered)",
    ]
    return "\n".join(lines)
