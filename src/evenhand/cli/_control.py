"""`evenhand control` and `evenhand import`"""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evenhand.cli._options import AsJson, BodySource, Mirrored, NoBrowser, Output, PlayerName, Port
from evenhand.cli._real_time import share_the_processor, tell

if TYPE_CHECKING:
    from evenhand.body._feed import Feed
    from evenhand.controller._desk import Desk
    from evenhand.controller._keyboard import Stroke

_MAP = "A .toml or UKI .xml file, or the name of a MAP: fightingice, platformer, slides or one of your own."


def control(
    map_name: Annotated[str, typer.Argument(metavar="MAP", help=_MAP)],
    source: BodySource = "0",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the keys, and press none.")] = False,
    as_json: AsJson = False,
    edit: Annotated[bool, typer.Option("--edit", help="Open the MAP's editor in the browser.")] = False,
    tap: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="How long a tap lasts, in place of the MAP's.")
    ] = None,
    player: PlayerName = None,
    advise: Annotated[bool, typer.Option("--advise", help="Name the neglected limb on the screen.")] = False,
    speak: Annotated[bool, typer.Option("--speak", help="Say it aloud, and each start and stop.")] = False,
    output: Output = None,
    mirrored: Mirrored = False,
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    """Control any program with the body: a MAP turns motions into keys and mouse events."""
    from evenhand.body._feed import open_feed
    from evenhand.cli._progress import pose_model
    from evenhand.controller._adviser import Announcer
    from evenhand.controller._desk import Desk
    from evenhand.controller._map._files import find_map
    from evenhand.controller._output._desktop import open_desktop
    from evenhand.controller._output._hands import Hands

    strokes: list[Stroke] = []
    desk = Desk(find_map(map_name, may_be_new=edit), tap, tell, editing=edit)
    desk.announcer = Announcer(desk.tell, shows=advise, speaks=speak)
    desk.on_stroke = strokes.append if as_json else _print_stroke if dry_run else desk.on_stroke
    if player is not None or not dry_run:
        desk.record_for(player or "")
    with ExitStack() as stack:
        if not dry_run:
            desk.connect(stack.enter_context(Hands(open_desktop(output))))
        feed = open_feed(
            source, pose_model, desk.tell, mirrored=mirrored, fit=desk.controller.profile.fit, repeats=edit
        )
        if edit:
            _open_editor(stack, desk, port, browser=not no_browser)
        _run(desk, feed, waits=edit or not (dry_run and feed.recorded))
    if as_json:
        print(json.dumps([stroke._asdict() | {"t": round(stroke.t, 4)} for stroke in strokes], indent=1))
    _report(desk)


def import_map(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A MAP of UKI's, beside its databases.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.toml", help="Where to write it. Default: among your MAPs.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Convert a MAP of UKI's, and its Motion and Event databases, to TOML."""
    from evenhand.controller._map import _files
    from evenhand.controller._webcam import webcam_notes

    source = _files.find_map(str(file))
    plan, notices = source.load()
    written, notes = _files.import_map(source, out).path, [*notices, *webcam_notes(plan)]
    if as_json:
        print(json.dumps({"map": str(written), "notes": notes}, indent=1))
    else:
        print(*notes, f"The MAP is in {written}.", sep="\n")


def _open_editor(stack: ExitStack, desk: "Desk", port: int | None, *, browser: bool) -> None:
    from evenhand.cli._pages import showing
    from evenhand.web._editor import editor_site
    from evenhand.web._listening import listen

    stack.enter_context(
        showing("The editor", editor_site(desk), stack.enter_context(listen(port)), browser=browser)
    )


def _run(desk: "Desk", feed: "Feed", *, waits: bool) -> None:
    from evenhand.cli._signals import ending_by

    if not waits:
        desk.run_at_once(feed)
        return
    share_the_processor()
    with ending_by(desk.clock.stop):
        desk.run(feed)


def _report(desk: "Desk") -> None:
    from evenhand.cli._movement import as_lines, movement_rows
    from evenhand.health._balance import balance
    from evenhand.health._health import health_of

    moved, health = desk.controller.moved, health_of(desk.controller.assessor.tally)
    if health.seconds:
        tell(as_lines(movement_rows(desk.controller.measurement, balance(*moved.unfiltered), health)))


def _print_stroke(stroke: "Stroke") -> None:
    print(f"{stroke.t:8.3f} s  {stroke.key} {'down' if stroke.down else 'up'}", flush=True)
