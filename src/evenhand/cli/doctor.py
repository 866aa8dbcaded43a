"""`evenhand doctor`"""

import json
from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from evenhand.cli.options import AsJson, Output
from evenhand.common import EvenhandError

_FAULT_FOUND = 1


def doctor(
    source: Annotated[str, typer.Option(metavar="CAMERA", help="A camera's number or device.")] = "0",
    output: Output = None,
    as_json: AsJson = False,
) -> None:
    """Check the storage, pose model, speed, camera and key output, and say how to mend each."""
    from evenhand.cli import doctor_checks

    checks: dict[str, Callable[[], str]] = {
        "storage": doctor_checks.storage,
        "model": doctor_checks.model,
        "speed": doctor_checks.speed,
        "camera": partial(doctor_checks.camera, source),
        "key_output": partial(doctor_checks.key_output, output),
    }
    found = {}
    for name, check in checks.items():
        try:
            ok, message = True, check()
        except EvenhandError as error:
            ok, message = False, str(error)
        found[name] = {"ok": ok, "message": message}
        if not as_json:
            typer.echo(f"{'ok' if ok else 'FAULT':7}{name.replace('_', ' '):12}{message}".encode())
    if as_json:
        print(json.dumps(found, indent=1))
    if not all(each["ok"] for each in found.values()):
        raise typer.Exit(_FAULT_FOUND)
